### The watcher's alerts: webhooks, mail and commands.

## What an alert says, around the event's own message.

alert_headline = { $site }: { $title }
alert_fact_site = Site: { $site }
alert_fact_url = Example: { $url }
alert_fact_agents = Crawlers: { $agents }
alert_fact_time = Time: { $time }
alert_fact_id = Event: { $id }

## The name of a receiver, within a sentence.

alert_name_webhook = the webhook at { $host }
alert_name_mail = mail to { $addresses }
alert_name_command = the command { $program }
# $position is such as kapu.toml:3:7.
alert_name_command_at = the command at { $position }

## Mistakes in a table. They follow its position. None quotes a value that may be secret.

alert_no_receiver = this alert goes nowhere; give it webhook, email or command
alert_two_receivers = this alert has both { $first } and { $second }; give each a [[watch.alert]] of its own
alert_stray_key = { $key } belongs with { $owner }, but this alert has { $chosen }; remove it
alert_not_strings = expected a string or a list of strings, and not an empty one
alert_variable_unset = the environment variable { $name } is not set, or is empty; set it where kapu runs
alert_variable_syntax = to use an environment variable, write { "${NAME}" }, with only letters, digits and _ in the name
alert_literal_password = a password does not belong in this file; put it in an environment variable, and write smtp-password = "{ "${NAME}" }"
alert_literal_token = a token does not belong in this file; put it in an environment variable, and write for example authorization = "Bearer { "${NAME}" }"
alert_bad_url = the webhook is not a full URL; it must start with https:// or http://, and name a host
alert_login_in_url = a user and a password do not belong in this URL; use authorization, or put the whole URL in an environment variable and write webhook = "{ "${NAME}" }"
alert_bad_authorization = this cannot be sent as a header; look for a line break in the variable
alert_unknown_style = there is no such style; the styles are { $styles }
alert_bad_address = { $address } does not give a mail address such as name@example.com; for several, write a list
alert_no_smtp = email needs a mail server; add a line such as smtp = "mail.example.com"
alert_bad_smtp = this is not a mail server; write host, host:port, smtp://host:port or smtps://host:port
alert_login_in_smtp = a user and a password do not belong in smtp; write smtp-user, and smtp-password = "{ "${NAME}" }" for an environment variable
alert_half_login = smtp-user and smtp-password go together; add the other one
alert_password_without_tls = smtp-tls = false would send the password unencrypted; remove either it or the login
alert_tls_conflict = smtps:// and port 465 always use TLS; remove smtp-tls, or use another port
alert_no_tls = TLS cannot be set up: { $cause }; check that the system's certificates are installed

## Why an alert was not delivered. "It" is the receiver, and $cause is what the system said.

alert_timed_out = it did not finish within { $seconds } seconds
alert_connection_failed = the connection failed: { $cause }
alert_http_status = it answered HTTP { $status }
alert_http_denied = it answered HTTP { $status }; check that the URL and any token are still valid
alert_http_redirect = it answered with a redirect (HTTP { $status }), which kapu does not follow, since that can lose the alert; set webhook to the final URL
alert_smtp_refused =
    { $step ->
        [login] the mail server refused the login (SMTP { $status }); check smtp-user and smtp-password
        [sender] the mail server refused the sender (SMTP { $status }); check from, and whether the server needs a login
        [recipient] the mail server refused a recipient (SMTP { $status }); check email, and whether the server needs a login
        [content] the mail server refused this mail (SMTP { $status })
       *[greeting] the mail server refused the connection (SMTP { $status })
    }
alert_smtp_garbled = the server hung up, or did not answer in SMTP; check the port, and whether it needs smtps://
alert_smtp_no_starttls = the mail server does not offer STARTTLS; use a port that does, or set smtp-tls = false for a relay that you trust
alert_smtp_no_login = the mail server offers no login by password (PLAIN or LOGIN); check the port, or remove smtp-user and smtp-password
alert_command_not_run = it could not be run: { $cause }
alert_command_not_found = the shell could not find or run a program (exit code { $code }); check its path and its permissions
alert_command_failed = it exited with code { $code }; to see why, send its output to a file
alert_command_killed = it was ended by a signal
alert_smtp_some_refused = the server refused { $refused } of the { $total } addresses for good, so only the others get the mail
