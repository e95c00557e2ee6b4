name: kapu
description: Lint robots.txt, test it against kapu.toml, and say what a pull request changes
branding:
  icon: shield
  color: green

inputs:
  robots:
    description: The path of robots.txt in the repository
    default: robots.txt
  expectations:
    description: The file for `kapu test`, or `none` to run no test
    default: kapu.toml
  diff:
    description: Where the diff of a pull request goes. `comment` (and the job's summary), `summary` or `none`
    default: comment

outputs:
  verdicts:
    description: "`same`, `different` or `undecided`. It is empty if nothing was compared"
    value: ${{ steps.check.outputs.verdicts }}

runs:
  using: composite
  steps:
    - name: Install kapu
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/scripts/action/install"
      env:
        GH_TOKEN: ${{ github.token }}
        KAPU_REPOSITORY: ${{ github.action_repository }}
    - name: Check robots.txt
      id: check
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/scripts/action/check"
      env:
        GH_TOKEN: ${{ github.token }}
        INPUT_ROBOTS: ${{ inputs.robots }}
        INPUT_EXPECTATIONS: ${{ inputs.expectations }}
        INPUT_DIFF: ${{ inputs.diff }}
        PULL_REQUEST: ${{ github.event.pull_request.number }}
        PULL_REQUEST_HEAD: ${{ github.event.pull_request.head.sha }}
