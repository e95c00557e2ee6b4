#!/usr/bin/env bash
# Puts the npm package together in FOLDER, from `package`, `src` and the modules of scripts/build-wasm.
set -euo pipefail
folder=$1
cd "$(dirname "$0")"
PATH=$PWD/node_modules/.bin:$PATH

# The bundles name their sources in comments, so this folder is the same on every machine.
work=./node_modules/.cache/kapu-build
mkdir -p "$work"

rm -rf "$folder"
cp -R package "$folder"
cp ../LICENSE-APACHE ../LICENSE-MIT ../docs/javascript.md ../docs/robots-parser.md "$folder"
cp node_modules/fflate/LICENSE "$folder/LICENSE-fflate"
version=$(sed -n 's/^version = "\(.*\)"$/\1/p' ../Cargo.toml)
(cd "$folder" && npm pkg set "version=$version")

base64_line() {
    base64 | tr -d '\n'
}

zopfli() {
    node --eval 'require("@gfx/zopfli").gzipAsync(fs.readFileSync(0), {}).then(bytes => process.stdout.write(bytes))'
}

# Binaryen and Zopfli make the matcher a tenth smaller. On the tools they would take minutes.
# In the order of their names, similar functions lie together, and compress better.
wasm-opt -O3 --reorder-functions-by-name --strip-debug --strip-producers --strip-target-features \
    --enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    ../target/wasm/matcher.wasm --output "$work/matcher.wasm"
matcher=$(zopfli < "$work/matcher.wasm" | base64_line)
tools=$(gzip -9 -n < ../target/wasm/tools.wasm | base64_line)

echo "export default () => '$matcher';" > "$work/matcher.js"

bundle() {
    esbuild --bundle --target=es2022 --log-level=warning \
        --banner:js='/*! Includes part of fflate: copyright Arjun Barrett, MIT licence. */' \
        --alias:kapu-matcher-binary="$work/matcher.js" --alias:kapu-tools-binary="$work/tools.js" "$@"
}

# A bundler leaves the tools out of a program that calls none of them.
echo "export default () => '$tools';" > "$work/tools.js"
bundle src/index.ts --format=esm --outfile="$folder/bundler.mjs"

# It can leave nothing out of what is required, so there the drop-in has a build of its own.
bundle src/robots-parser.ts --format=cjs --footer:js='module.exports = module.exports.default;' \
    --outfile="$folder/bundler-robots-parser.js"

# Node reads the tools' file at the first call.
echo "module.exports = '$tools';" > "$folder/tools-binary.js"
echo "export default () => require('./tools-binary.js');" > "$work/tools.js"
bundle src/index.ts --format=cjs --keep-names --external:./tools-binary.js --outfile="$folder/node.js"

tsc --noEmit false --declaration --emitDeclarationOnly --outDir "$folder/types"
