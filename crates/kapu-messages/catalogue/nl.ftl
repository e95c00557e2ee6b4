### kapu in Dutch. This is a model-made translation, which no native speaker has checked.
###
### Each section is a file of `en`, whose comments say what the variables hold.
### docs/languages.md has the glossary and the rules.

## common.ftl

language_name = Nederlands

list_more = nog { $number }

count_findings =
    { $number ->
        [one] { $number } bevinding
       *[other] { $number } bevindingen
    }

one_second = 1 seconde
some_seconds = { $number } seconden

about = { $subject }: { $what }
with_advice = { $what }; { $advice }
two_sentences = { $first } { $second }

severity_name =
    { $severity ->
        [error] fout
        [warning] waarschuwing
       *[note] opmerking
    }
label_help = tip

hint_lists_all = { $what }; { $flag } toont de hele lijst
hint_for_a_table = { $what }; gebruik { $flag } voor een tabel
hint_see = { $what } (zie { $flag })
hint_opens_it = { $what }; met { $flag } laat je ze toe
hint_shows_why = { $command } laat zien waarom; { $what }
hint_what_is_lost = { $command } laat zien wat er verloren gaat
hint_convert = zet het om met { $command }
hint_see_findings = bekijk de bevindingen van { $command }
hint_fix = { $flag } kan er { $number } oplossen.
hint_both_fixes = { $safe_flag } kan er { $safe_number } oplossen, en { $unsafe_flag } nog { $unsafe_number }.
hint_format = { $file } zou veranderen; gebruik daarvoor { $write_flag } in plaats van { $check_flag }

error_empty_agent = de naam van een crawler is leeg; noem een crawler, of gebruik `*` voor een crawler die niet in het bestand staat
error_agent_list = de crawlernaam { $name } lijkt een lijst; geef elke crawler apart op
error_purpose_for_agent = { $name } is een doel; noem een van de crawlers met dat doel, zoals { $example }
error_no_agents = er zijn geen crawlers opgegeven; noem er minstens één, of laat de lijst weg om voor alle crawlers te vergelijken
error_not_a_url = { $text } is geen URL; geef een pad op dat met / begint, of een volledige http(s)-URL
error_no_site = uit { $url } blijkt niet om welke site het gaat; geef een volledige http(s)-URL op
error_invalid_url = { $url } is geen geldige URL: { $cause }
error_agents_without_edit = er zijn crawlers genoemd, maar er is geen pad of wachttijd voor opgegeven
error_opened_and_closed = hetzelfde wordt zowel toegestaan als geblokkeerd; kies een van de twee
error_open_and_staging = de presets open en staging spreken elkaar tegen; kies er één
error_shop_pages_without_shop = er is een winkelwagen-, afreken- of accountpagina opgegeven, maar alleen de preset shop blokkeert die
error_not_text = { $file } is geen tekst; sla het op als platte tekst
error_oversize = { $file } is groter dan de 512.000 bytes die crawlers lezen; maak het korter
error_not_utf8 = { $file }:{ $line }: deze regel is geen UTF-8; sla het bestand op als UTF-8
error_no_expectations = { $file } bevat geen verwachtingen; voeg een [[expect]]-tabel toe
error_unknown_operation = er is geen bewerking met de naam { $name }
error_malformed_request = het verzoek heeft niet de vorm die de bewerking nodig heeft: { $cause }
error_binary_page = de pagina is geen tekst; pak deze eerst uit, of geef bij een bestand zoals een pdf alleen de headers op
error_answer_too_large = het antwoord zou groter zijn dan { $mebibytes } MiB; vraag naar minder crawlers tegelijk
error_too_many_checks = Test maximaal { $urls } URL's en { $agents } crawlers tegelijk.
error_too_many_values = Geef maximaal { $max } waarden van één soort op.
error_value_too_long = Een URL of een naam is langer dan { $max } bytes.

config_syntax = { $cause }
config_too_large = het bestand is te groot: het heeft meer dan { $number } sleutels, waarden en tekens; splits het in meerdere bestanden
config_unknown_profile = de profielen zijn { $profiles }
config_unknown_severity = hier moet error, warning of note staan
config_not_a_url = een URL begint met /, http:// of https://
config_not_a_pattern = een patroon begint met / of *
config_pattern_for_robots_txt = patronen slaan /robots.txt zelf over, dus dit test niets
config_empty_table = deze tabel test niets; er moet een agent in staan, en daarnaast allow, allow-all, block of block-all

## audit.ftl

audit_obstacle_rule = regel { $line } van robots.txt ({ $rule })
audit_obstacle_unreachable = een onbereikbare robots.txt

audit_http_status = HTTP { $status }
audit_system_error = { $cause }
audit_endless_redirects = de redirects houden niet op
audit_file_not_fetched = ophalen is niet gelukt: { $cause }
audit_start_page_not_fetched = kon { $url } niet ophalen: { $cause }
audit_no_page_read = geen enkele pagina kon worden gelezen: { $url } { $cause }

audit_cause_indexable = kan worden geïndexeerd
audit_cause_blocked = wordt geblokkeerd door { $obstacle }
audit_cause_outside = ligt buiten de map
audit_cause_proxied = komt van een server of een functie, via een regel in `_redirects`
audit_cause_local_failure = kon niet worden gelezen door een storing op deze computer
audit_cause_not_reached = was nog niet gelezen toen de audit stopte
audit_cause_challenge = antwoordt met een test voor bots
audit_cause_denied = antwoordt kapu met HTTP { $status }
audit_cause_no_answer = geeft geen antwoord ({ $cause })
audit_cause_no_location = antwoordt met HTTP { $status } zonder een URL om naartoe te gaan
audit_cause_status = antwoordt met HTTP { $status }
audit_cause_endless_redirects = blijft eindeloos doorsturen
audit_cause_redirect =
    { $means ->
        [refresh] stuurt met een meta refresh door naar { $url }
        [script] stuurt met een script door naar { $url }
       *[status] stuurt met HTTP { $status } door naar { $url }
    }
audit_cause_noindex = heeft { $statement }
audit_cause_noindex_by_script = krijgt { $statement } van een script
audit_cause_error_page = is de pagina die de host toont bij een ontbrekende URL
audit_cause_no_content = heeft geen inhoud
audit_cause_like_made_up_url = toont dezelfde tekst als een URL die niet bestaat
audit_cause_canonical = noemt { $url } als canonieke URL

audit_gist_no_answer = geen antwoord
audit_gist_challenge = een test voor bots
audit_gist_redirect = een redirect naar { $url }
audit_gist_noindex = een pagina met een noindex
audit_gist_canonical = een pagina met de canonieke URL { $url }
audit_gist_page = een pagina die kan worden geïndexeerd
audit_gist_file_allows = een bestand dat { $path } toestaat
audit_gist_file_blocks = een bestand dat { $path } blokkeert

audit_verdict_closed = { $agent } kan geen van de pagina's indexeren die kapu heeft gevonden.
audit_verdict_errors = Deze site heeft fouten die invloed hebben op hoe de site in de zoekresultaten verschijnt.
audit_verdict_undecided = kapu kon te weinig van deze site lezen om een oordeel te geven.
audit_verdict_warnings = Deze site heeft gebreken die de site waarschijnlijk schaden in de zoekresultaten.
audit_verdict_sound = kapu heeft op deze site geen fouten of waarschuwingen gevonden.
audit_verdict_sound_in_part = kapu heeft in het gelezen deel van deze site geen fouten of waarschuwingen gevonden.
audit_verdict_sound_by_chosen_rules = De gekozen controles hebben geen fouten of waarschuwingen opgeleverd.
audit_verdict_staging_closed = { $agent } kan geen enkele pagina van deze testsite indexeren, en zo hoort het ook.
audit_verdict_page_indexable = { $agent } kan { $url } indexeren.
audit_verdict_page_has_faults = { $agent } kan { $url } indexeren, maar er zijn gebreken om op te lossen.
audit_verdict_page_text_lost = { $agent } kan { $url } indexeren, maar mist { $percent }% van de tekst.
audit_verdict_page_in_doubt = kapu kon { $url } niet helemaal controleren, en kan dus niet zeggen of de pagina kan worden geïndexeerd.
audit_verdict_page_unknown = kapu kan { $url } niet beoordelen: de pagina { $cause }.
audit_verdict_page_blocked = { $agent } kan { $url } niet lezen: de pagina { $cause }.
audit_verdict_page_kept_out = { $agent } zal { $url } waarschijnlijk niet indexeren: de pagina { $cause }.
audit_indexable_share =
    { $total ->
        [one] kapu heeft { $total } URL gevonden. { $agent } kan er { $number } indexeren.
       *[other] { $agent } kan { $number } van de { $total } URL's indexeren die kapu heeft gevonden.
    }
audit_partial = Deze audit is onvolledig.

audit_doubt_stopped = De audit kon niet worden afgerond en kan de site dus niet goedkeuren.
audit_doubt_no_rules = Alle controles staan uit, dus de audit kan de site niet goedkeuren.
audit_doubt_start_redirects = De startpagina stuurt door naar { $url }, en dat adres is niet onderzocht. Voer de audit uit op dat adres.
audit_doubt_blank =
    { $blank ->
        [shell] De startpagina heeft geen tekst en geen links zolang de scripts niet zijn uitgevoerd, dus kapu heeft niets van de site gezien.
        [after-scripts] De startpagina heeft geen tekst en geen links, ook niet nadat de scripts zijn uitgevoerd.
       *[no-bytes] De startpagina is leeg: de server stuurt niets.
    }
audit_doubt_start_not_html = kapu heeft geen link gevonden om te volgen, omdat de startpagina niet als HTML wordt verstuurd.
audit_doubt_start_blocked = De startpagina { $cause }, dus de crawler kan de links erop niet volgen.
audit_doubt_start_unread = De startpagina { $cause }, dus de links erop zijn niet gevolgd.
audit_doubt_unjudged = kapu kon { $number } van de { $total } pagina's niet beoordelen. Dat is te veel om de site goed te keuren.

audit_note_page_limit =
    { $number ->
        [one] De audit is na { $number } pagina gestopt; er zijn er meer. Links en canonieke URL's die daarheen leiden, zijn niet gecontroleerd.
       *[other] De audit is na { $number } pagina's gestopt; er zijn er meer. Links en canonieke URL's die daarheen leiden, zijn niet gecontroleerd.
    }
audit_note_alternate_limit = Van de URL's die deze pagina noemt, zijn er maar { $number } gelezen.
audit_note_blocked_pages =
    { $number ->
        [one] { $number } geblokkeerde pagina is niet gelezen, dus kapu kan niet zeggen of die een noindex heeft.
       *[other] { $number } geblokkeerde pagina's zijn niet gelezen, dus kapu kan niet zeggen of die een noindex hebben.
    }
audit_note_unjudged =
    { $number ->
        [one] { $number } pagina kon niet worden beoordeeld: { $url } { $cause }.
       *[other] { $number } pagina's konden niet worden beoordeeld. Een voorbeeld: { $url } { $cause }.
    }
audit_note_pages_outside =
    { $number ->
        [one] { $url } ligt buiten de map en is niet gecontroleerd.
       *[other] { $number } URL's van deze host liggen buiten de map en zijn niet gecontroleerd. Een daarvan is { $url }.
    }
audit_note_pages_cut =
    { $number ->
        [one] Van { $url } is alleen de eerste { $mebibytes } MiB gelezen.
       *[other] Van { $number } pagina's is alleen de eerste { $mebibytes } MiB gelezen. Een daarvan is { $url }.
    }
audit_note_canonicals_elsewhere =
    { $number ->
        [one] { $url } noemt een canonieke URL op een andere site. Die URL is niet opgehaald.
       *[other] { $number } pagina's noemen een canonieke URL op een andere site. Die URL is niet opgehaald. Een van deze pagina's is { $url }.
    }
audit_note_blank_pages =
    { $number ->
        [one] kapu heeft geen tekst en geen links gezien op { $url }.
       *[other] kapu heeft geen tekst en geen links gezien op { $number } pagina's, zoals { $url }.
    } { $blank ->
        [shell] Mogelijk voegen scripts die nog toe.
        [bare] Zoekmachines laten zo'n pagina mogelijk weg.
        [after-scripts] Die verschenen ook niet toen de scripts werden uitgevoerd.
       *[no-bytes] De server stuurt niets, en zoekmachines laten een lege pagina weg.
    }
audit_note_start_not_html = Op { $url } zijn geen tags of links gelezen. Als het een webpagina is, moet de Content-Type-header `text/html` zijn.
audit_note_overlong_links = Links van meer dan { $bytes } bytes zijn niet gevolgd. Een daarvan staat op { $url }.
audit_note_too_many_urls = Een pagina noemt te veel URL's, dus alleen de eerste zijn gevolgd. Zo'n pagina is { $url }.
audit_note_links_to_twin = Sommige links verwijzen naar deze site met een ander protocol of een verschil in `www.`. Die zijn niet gecontroleerd.
audit_note_cloudflare_links = Links onder /cdn-cgi/ zijn niet gecontroleerd, omdat die map van Cloudflare zelf is.
audit_note_files_elsewhere = Sommige pagina's laden bestanden van een andere host of via een ander protocol. kapu heeft niet gecontroleerd of de robots.txt daar ze blokkeert.
audit_note_alternates_elsewhere = Sommige hreflang-vermeldingen noemen andere sites. Die zijn niet opgehaald, dus hun links terug zijn niet gecontroleerd.
audit_note_scripts_not_run = Scripts zijn niet uitgevoerd, dus een noindex, canonieke URL of link die door een script wordt toegevoegd, is niet gezien.
audit_note_not_rendered =
    { $number ->
        [one] { $url } kon niet worden gerenderd, dus alleen de HTML is beoordeeld: { $cause }.
       *[other] { $number } pagina's konden niet worden gerenderd, dus alleen hun HTML is beoordeeld. Een daarvan is { $url }: { $cause }.
    }
audit_note_rendered_without_files =
    { $number ->
        [one] { $url } is gerenderd zonder een deel van de scripts, stijlen of gegevens.
       *[other] { $number } pagina's, zoals { $url }, zijn gerenderd zonder een deel van hun scripts, stijlen of gegevens.
    } kapu stuurt geen POST-verzoeken, en kan geen bestand laden dat een fout geeft of buiten een map ligt.
audit_note_interrupted = De audit is onderbroken.
audit_note_server_stays_busy = kapu is gestopt, omdat de server bleef antwoorden dat hij het te druk heeft.
audit_note_more_failures = Om dezelfde reden mislukte het lezen van nog { $number } andere.
audit_note_slowed_down = kapu is langzamer gaan werken, omdat de server het druk had of trager ging antwoorden.
audit_note_not_asked_as_crawler = Geen enkel verzoek had de User-Agent van de crawler zelf, dus kapu kan niet zeggen of de server die crawler anders behandelt.
audit_note_made_up_url_blocked = De crawler mag een verzonnen URL niet ophalen, dus kapu kan niet zeggen of ontbrekende pagina's een 404 geven.
audit_note_made_up_url_unanswered = Op een verzonnen URL kwam geen duidelijk antwoord, dus kapu kan niet zeggen of ontbrekende pagina's een 404 geven.
audit_note_made_up_url_noindex = Een verzonnen URL geeft een pagina met een noindex, dus een kapotte link ziet eruit als een link naar zo'n pagina.
audit_note_endless_links = Sommige links zijn niet gevolgd, omdat ze onder steeds nieuwe URL's naar dezelfde pagina leiden.
audit_note_origin_limit = Bij maar { $number } andere hosts is de robots.txt opgevraagd, dus de bestanden op de overige hosts zijn niet beoordeeld.
audit_note_stylesheet_limit = Er zijn maar { $number } stylesheets doorzocht op geblokkeerde lettertypen.
audit_note_stylesheets_unread = Deze stylesheets sturen door of geven een fout, en zijn dus niet doorzocht op geblokkeerde bestanden: { $urls }.
audit_note_finding_limit = Alleen de eerste { $number } bevindingen van { $rule } worden getoond.
audit_note_rules_off = Deze controles staan uit: { $rules }.
audit_note_baseline_origin = De nulmeting hoort bij { $origin }, dus de URL's daarin zijn op hun pad vergeleken.
audit_note_baseline_view = De nulmeting is voor een andere crawler, of maar een van de twee audits gaat over een testsite. Daarom telt geen enkele bevinding als opgelost.
audit_note_sitemap_unanswered = kapu kon niet vaststellen of { $url } een sitemap is: { $cause }.
audit_note_robots_outside = { $url } staat niet in de map, dus kapu is ervan uitgegaan dat elke pagina is toegestaan.
audit_note_entries_elsewhere =
    { $number ->
        [one] { $number } vermelding in de sitemaps hoort niet bij deze site en is niet gecontroleerd.
       *[other] { $number } vermeldingen in de sitemaps horen niet bij deze site en zijn niet gecontroleerd.
    }
audit_note_no_sitemap = Er is geen sitemap gevonden, dus pagina's waar geen link naartoe leidt, zijn mogelijk gemist.
audit_note_sitemaps_outside = Deze sitemaps liggen buiten de map en zijn niet gelezen: { $sitemaps }.

audit_note_folder = Dit is een map, dus alleen uit `_headers` en `_redirects` blijkt wat de host zou toevoegen.
audit_note_base_guessed = kapu is ervan uitgegaan dat de map online staat op { $url }.
audit_note_unfollowed_links = Deze zijn weggelaten, omdat het symbolische koppelingen zijn naar een plek buiten de site: { $links }.
audit_note_error_pages_unread = Deze lijken op ‘niet gevonden’-pagina's en zijn niet gelezen: { $files }.
audit_note_host_files_unread = kapu leest de redirects en headers in { $files } niet.
audit_lines =
    { $number ->
        [one] regel { $lines }
       *[other] de regels { $lines }
    }
audit_note_host_lines_unread = kapu kon { $lines } van `{ $file }` niet lezen.
audit_note_conditional_redirects = kapu heeft { $lines } van `_redirects` overgeslagen, omdat het resultaat daar afhangt van een query, een land, een taal of een cookie.
audit_note_shadowed_redirects = Er bestaat een bestand voor een URL die door { $lines } van `_redirects` zou worden doorgestuurd. kapu heeft het bestand geleverd, zoals Netlify doet; Cloudflare Pages zou doorsturen.

audit_standing =
    { $standing ->
        [indexable] indexeerbaar
        [canonicalised] niet-canoniek
        [soft-404] soft 404
        [noindex] noindex
        [redirect] redirect
        [error] kapot
        [blocked] geblokkeerd
       *[unread] niet gelezen
    }
audit_standing_count = { $number }× { $standing }
audit_standing_meaning =
    { $standing ->
        [indexable] niets houdt de pagina uit de zoekresultaten
        [canonicalised] de pagina noemt een andere URL die in plaats ervan moet worden geïndexeerd
        [soft-404] de pagina meldt ‘niet gevonden’, maar antwoordt met 200
        [noindex] de pagina vraagt om buiten de zoekresultaten te blijven
        [redirect] de pagina leidt naar een andere URL
        [error] de pagina ontbreekt, of de server geeft een fout
        [blocked] robots.txt houdt de crawler tegen
       *[unread] kapu heeft de pagina niet te zien gekregen
    }

audit_question =
    { $question ->
        [fetch] ophalen
        [index] indexeren
        [follow] volgen
        [render] renderen
       *[also] overig
    }
audit_answer_yes = ja
audit_answer_no = nee
audit_answer_unknown = ?
audit_reason_allowed = robots.txt staat het toe; { $outcome }
audit_reason_blocked = geblokkeerd door { $obstacle }
audit_reason_it = de pagina { $cause }
audit_reason_only_url = de tekst blijft buiten de zoekresultaten, al kan de URL er nog wel in verschijnen
audit_reason_not_forbidden = geen tag of header verbiedt het
audit_reason_statement = { $statement }
audit_reason_text_lost = zonder de geblokkeerde bestanden ontbreekt { $percent }% van de tekst
audit_reason_assets =
    { $total ->
        [one] { $blocked } van { $total } bestand geblokkeerd
       *[other] { $blocked } van { $total } bestanden geblokkeerd
    }

audit_count_urls =
    { $number ->
        [one] { $number } URL
       *[other] { $number } URL's
    }
audit_baseline_summary = Sinds de nulmeting: { $new } nieuw, { $mended } opgelost en { $known } nog aanwezig.
audit_baseline_unchecked =
    { $number ->
        [one] { $number } bevinding uit de nulmeting kon niet opnieuw worden gecontroleerd.
       *[other] { $number } bevindingen uit de nulmeting konden niet opnieuw worden gecontroleerd.
    }

audit_text_page_heading = { $url } voor { $agent }
audit_text_summary =
    { $pages ->
        [one] { $findings } op { $pages } pagina, zoals { $agent } die ziet: { $standings }.
       *[other] { $findings } op { $pages } pagina's, zoals { $agent } die ziet: { $standings }.
    }
audit_text_more_findings = … en nog { $number }; de andere formaten tonen alles
audit_text_help_label = tip:
audit_text_from = vanaf { $urls }
audit_text_also = ook { $urls }
audit_text_mended_label = opgelost
audit_hint_owner_can_pass = De eigenaar kan { $flag } gebruiken.
audit_hint_pass = Gebruik { $flag } om dat te veranderen.
audit_hint_other_user_agent = controleer het adres, of probeer een andere { $flag }
audit_hint_slow_pace = kapu wacht { $seconds } s tussen verzoeken, zoals de Crawl-delay vraagt; de eigenaar kan { $flag } gebruiken
audit_progress = { $read } van { $found } pagina's; Ctrl-C toont het resultaat tot nu toe
audit_csv_incomplete_help = ga er niet van uit dat deze lijst alles bevat wat er mis is

audit_html_title = Crawlaudit
audit_html_page_title = Paginacontrole
audit_html_subtitle = { $url }, gezien door { $agent }
audit_html_first_heading = Doe dit eerst
html_contents_label = Inhoud
audit_html_standings_heading = Wat er met elke URL gebeurt
audit_html_findings_heading = Bevindingen
audit_html_new_findings_heading = Nieuwe bevindingen
audit_html_known_heading = Bekend uit de nulmeting
audit_html_mended_heading = Opgelost sinds de nulmeting
audit_html_no_findings = Geen.
audit_html_notes_heading = Wat kapu niet kon zien
audit_html_see_notes = Bekijk wat kapu niet kon controleren
audit_html_pages_heading = Pagina's
audit_html_answers_heading = Wat de crawler mag doen
audit_html_assets_heading = Bestanden die de pagina nodig heeft
audit_html_screenshots_heading = Wie wat ziet
audit_html_visitor = Een bezoeker, met alle bestanden
audit_html_crawler = { $agent }, zonder de bestanden die robots.txt blokkeert
audit_html_column_url = URL
audit_html_column_standing = Status
audit_html_column_cause = Waarom
audit_html_column_linked_from = Gelinkt vanaf
audit_html_column_verdict = Oordeel
audit_html_asset_allowed = toegestaan
audit_html_asset_unknown = niet gecontroleerd
audit_html_in_sitemap = in de sitemap
audit_html_from = Bereikt vanaf
audit_html_also = Hetzelfde op
audit_html_source = Bron
audit_html_filter_label = Filter de bevindingen en de pagina's
audit_html_filter_placeholder = Filter alles, bijvoorbeeld: noindex /shop
audit_html_export_findings = Bevindingen als CSV
audit_html_export_pages = Pagina's als CSV
audit_html_show_more = Meer tonen
audit_html_matches = Bevindingen in het filter: { $findings }. Pagina's in het filter: { $pages }.
audit_html_and_more = en nog { $number }
audit_html_needs_script = Van lange lijsten zie je alleen het begin, omdat scripts hier uitstaan. Open dit bestand in een browser om alles te bekijken, te filteren en af te drukken.

html_footer = Gemaakt met kapu { $version } op { $date }
html_help_label = Wat te doen:
html_help = { $help }.
html_filter_label = Filter de tabel
html_filter_placeholder = Filter, bijvoorbeeld: geblokkeerd /shop

reference_lint_heading = Controles van kapu lint
reference_audit_heading = Auditbevindingen
reference_off_by_default = { $summary } (staat standaard uit)
reference_audit_traits = { $severity }; wordt gevonden door een audit
reference_wrong = Verkeerd
reference_better = Beter
reference_lists_all = { $what }, en { $command } toont de hele lijst

## audit_rules.ftl

audit_lint_finding = regel { $line }: { $what }

audit_listed_but = { $sitemap } vermeldt deze URL, maar de pagina { $cause }
audit_move_into_head_help = verplaats de tag naar het begin van de `<head>`, vóór alles wat in de body hoort

hidden_noindex_summary = Een noindex die crawlers niet kunnen zien
hidden_noindex_explanation = Een crawler haalt een pagina die door robots.txt wordt geblokkeerd niet op, en leest de noindex op die pagina dus nooit. De URL kan dan toch in de zoekresultaten verschijnen. Wil je de pagina uit de zoekresultaten houden, sta de pagina dan toe in robots.txt en laat de noindex staan. Een audit vindt dit alleen als je ook geblokkeerde pagina's laat lezen.
hidden_noindex_message = crawlers zien { $statement } nooit, omdat de pagina wordt geblokkeerd door { $obstacle }; de URL kan in de zoekresultaten blijven staan
hidden_noindex_help = sta de pagina toe, zodat de noindex wordt gelezen

unreachable_file_summary = robots.txt kan niet worden opgehaald
unreachable_file_explanation = Het verzoek om /robots.txt krijgt HTTP 429, een serverfout of geen antwoord. Volgens de standaard moeten crawlers na een serverfout of zonder antwoord van de hele site wegblijven, en Google stopt de eerste 12 uur met crawlen. Zorg dat de server het bestand met HTTP 200 verstuurt. Wil je geen instructies, laat de server dan met HTTP 404 antwoorden.
unreachable_file_message = robots.txt kan niet worden opgehaald ({ $cause }), en zolang dat duurt, crawlt Google de site niet
unreachable_file_help = zorg dat het antwoord 200 is, of 404 als er geen instructies zijn

misplaced_file_summary = robots.txt staat op de verkeerde plek
misplaced_file_explanation = Crawlers vragen alleen om /robots.txt, in kleine letters, in de hoofdmap van de host. De site heeft daar geen bestand, maar wel een in een submap of met hoofdletters in de naam. Geen enkele crawler leest dat bestand, dus de instructies erin blokkeren niets. Verplaats het naar /robots.txt, en schrijf de paden erin vanaf de hoofdmap van de host.
misplaced_file_message = geen enkele crawler kijkt hier, en de site heeft geen /robots.txt, dus deze instructies doen niets
misplaced_file_help = verplaats het bestand naar /robots.txt, in kleine letters, in de hoofdmap van de host

staging_open_summary = De testsite staat open voor zoekmachines
staging_open_explanation = Bij de audit is opgegeven dat deze site buiten de zoekresultaten moet blijven, maar crawlers mogen minstens één pagina ervan ophalen en indexeren. Beveilig de hele site met een wachtwoord, of stuur bij elke pagina `X-Robots-Tag: noindex` mee. `Disallow: /` helpt minder, omdat een geblokkeerde URL toch in de zoekresultaten kan verschijnen.
staging_open_message = dit is een testsite, en toch mogen crawlers die ophalen en indexeren
staging_open_help = beveilig de site met een wachtwoord, of stuur bij elke pagina `X-Robots-Tag: noindex` mee

broken_sitemap_summary = Een sitemap met gebreken
broken_sitemap_explanation = Een sitemap vertelt zoekmachines welke pagina's er zijn. Kunnen ze een deel ervan niet lezen, dan komen ze niet te weten welke pagina's in dat deel staan. Dit is een fout als de sitemap is geblokkeerd, niet kan worden opgehaald of niet tot het einde kan worden gelezen. Het is een waarschuwing als het bestand wel leesbaar is maar zich niet aan het sitemapprotocol houdt, bijvoorbeeld door een verkeerde namespace, een datum die geen W3C-datum is, of meer dan 50.000 vermeldingen. Los op wat in het bericht staat. Heb je de sitemap niet nodig, haal die dan uit robots.txt of uit de sitemapindex waarin die wordt genoemd.
broken_sitemap_blocked = crawlers kunnen de sitemap niet lezen, omdat die wordt geblokkeerd door { $obstacle }
broken_sitemap_blocked_help = sta de sitemap toe in robots.txt, of verplaats die naar een map die niet is geblokkeerd
broken_sitemap_help = corrigeer de sitemap, of verwijs er niet meer naar als je die niet nodig hebt

blocked_in_sitemap_summary = Geblokkeerde pagina's in een sitemap
blocked_in_sitemap_explanation = Een sitemap vraagt crawlers een pagina op te halen, maar robots.txt blokkeert die pagina of de pagina waarnaar die doorstuurt. Crawlers houden zich aan robots.txt en lezen de pagina dus niet. Moet de pagina in de zoekresultaten te vinden zijn, sta die dan toe. Zo niet, haal de pagina dan uit de sitemap.
blocked_in_sitemap_message = { $sitemap } vraagt crawlers deze pagina op te halen, maar de pagina wordt geblokkeerd door { $obstacle }
blocked_in_sitemap_help = haal de pagina uit de sitemap, of sta de pagina toe
blocked_in_sitemap_redirect = deze pagina staat in een sitemap, maar stuurt door naar { $target }, en die URL wordt geblokkeerd door { $obstacle }
blocked_in_sitemap_redirect_help = haal de pagina uit de sitemap

noindex_in_sitemap_summary = Pagina's met noindex in een sitemap
noindex_in_sitemap_explanation = In een sitemap staat een pagina die je in de zoekresultaten wilt hebben, maar die pagina, of de pagina waarnaar die doorstuurt, heeft een noindex of een verstreken datum bij `unavailable_after`. Zo'n pagina blijft buiten de zoekresultaten. Moet de pagina te vinden zijn, verwijder dan de opdracht. Zo niet, haal de pagina dan uit de sitemap.
noindex_in_sitemap_message = een sitemap vraagt om deze pagina te indexeren, maar de pagina heeft { $statement }
noindex_in_sitemap_help = haal de pagina uit de sitemap, of verwijder de noindex
noindex_in_sitemap_redirect = deze pagina staat in een sitemap, maar stuurt door naar { $target }, en die URL heeft een noindex
noindex_in_sitemap_redirect_help = haal de pagina uit de sitemap

garbled_directive_summary = Opdrachten die crawlers niet kunnen lezen
garbled_directive_explanation = In een robots-metatag of een X-Robots-Tag-header staat iets wat op een opdracht lijkt maar het niet is: een woord als `no-index`, of een onleesbare datum of een onleesbaar getal. Het doet niets, dus een pagina die je wilde verbergen, kan in de zoekresultaten verschijnen. Corrigeer de spelling of de waarde.
garbled_directive_message = { $text } is geen woord dat crawlers kennen, dus het doet niets
garbled_directive_help = schrijf het zoals `noindex`, `max-snippet:20` of `unavailable_after: 2030-01-31`

blocked_asset_summary = Geblokkeerde bestanden die nodig zijn voor pagina's
blocked_asset_explanation = Crawlers mogen een pagina ophalen, maar robots.txt blokkeert een stylesheet, script, afbeelding, lettertype of ander bestand dat de pagina nodig heeft. Een crawler die de pagina rendert, ziet dan niet wat bezoekers zien. Sta het bestand toe in de robots.txt van de host waar het vandaan komt. Bij een afbeelding of een lettertype is dit alleen een opmerking. Voor een crawler die linkvoorbeelden maakt, zoals Twitterbot, telt ook de afbeelding mee die in `og:image` of `twitter:image` staat.
blocked_asset_message =
    { $kind ->
        [stylesheet] { $page } heeft deze stylesheet nodig, maar die wordt geblokkeerd door { $obstacle }
        [script] { $page } heeft dit script nodig, maar het wordt geblokkeerd door { $obstacle }
        [font] { $page } heeft dit lettertype nodig, maar het wordt geblokkeerd door { $obstacle }
        [data] { $page } haalt dit op met een script, maar het wordt geblokkeerd door { $obstacle }
        [preview-image] { $page } noemt deze afbeelding voor linkvoorbeelden, maar de afbeelding wordt geblokkeerd door { $obstacle }
       *[image] { $page } heeft deze afbeelding nodig, maar die wordt geblokkeerd door { $obstacle }
    }
blocked_asset_help = als het invloed heeft op wat de pagina toont, sta dit ene bestand dan toe, zodat crawlers de pagina zien zoals bezoekers die zien
blocked_asset_preview_help = sta de afbeelding toe, anders hebben gedeelde links naar de pagina geen afbeelding

conflicting_directives_summary = Opdrachten die elkaar tegenspreken
conflicting_directives_explanation = De ene tag of header van een pagina staat toe wat een andere verbiedt, zoals `index` naast `noindex`. Google volgt de strengste, maar Yandex volgt een metatag die het toestaat. De pagina kan dan in de ene zoekmachine wel staan en in de andere niet. Verwijder de opdracht die je niet bedoelt. Een metatag die iets aan alle crawlers toestaat, naast een strengere tag voor een van die crawlers, wordt niet gemeld.
conflicting_directives_message = { $permission } is in strijd met { $prohibition }: Google volgt de strengste, maar Yandex volgt een metatag die het toestaat
conflicting_directives_help = verwijder de opdracht die je niet bedoelt

missing_comma_summary = Opdrachten zonder komma
missing_comma_explanation = Tussen de opdrachten in één tag of header moeten komma's staan. Hier staat tussen twee ervan alleen een spatie. kapu volgt ze allebei, maar geen enkele zoekmachine belooft dat te doen. Zet er een komma tussen.
missing_comma_message = vóór { $directive } staat alleen een spatie, en dat begrijpen crawlers mogelijk niet
missing_comma_help = zet komma's tussen de opdrachten

wrong_content_type_summary = robots.txt wordt niet als platte tekst geleverd
wrong_content_type_explanation = Volgens de standaard wordt robots.txt geleverd als `text/plain`, maar de server stuurt een ander type, of helemaal geen. Google leest het bestand toch, maar een strengere crawler mogelijk niet. Stel de server zo in dat die het bestand als platte tekst in UTF-8 verstuurt.
wrong_content_type_message = robots.txt wordt geleverd als { $content_type }, en sommige crawlers lezen alleen platte tekst
wrong_content_type_missing = robots.txt wordt geleverd zonder Content-Type, en sommige crawlers lezen alleen platte tekst
wrong_content_type_help = lever het bestand als text/plain; charset=utf-8

origin_without_file_summary = Een ander adres van de site heeft geen robots.txt
origin_without_file_explanation = Een robots.txt geldt voor één origin: één protocol, host en poort. De site verwijst naar een subdomein, of naar de eigen host met een ander protocol of een andere poort, en die origin heeft geen robots.txt. Crawlers mogen daar alles ophalen, wat er ook in het hoofdbestand staat. Geef die origin een eigen bestand, of stel een redirect naar de hoofdorigin in.
origin_without_file_message = de site verwijst naar { $origin }, en dat adres heeft geen robots.txt, dus je instructies gelden daar niet
origin_without_file_help = geef dat adres een eigen bestand, of stel een redirect naar het hoofdadres in

blocked_but_linked_summary = Links naar geblokkeerde pagina's
blocked_but_linked_explanation = Een pagina linkt naar een andere pagina die door robots.txt wordt geblokkeerd. Crawlers halen de geblokkeerde pagina niet op, maar kennen de URL wel door de link, en die URL kan zonder de tekst van de pagina in de zoekresultaten verschijnen. Bij een winkelwagen of een inlogpagina kan dat vaak geen kwaad. Moet de URL buiten de zoekresultaten blijven, sta de pagina dan toe en geef die een noindex.
blocked_but_linked_message = deze pagina wordt geblokkeerd door { $obstacle }, maar { $page } linkt ernaar, dus de pagina kan zonder tekst in de zoekresultaten verschijnen
blocked_but_linked_help = als dat een probleem is, sta de pagina dan toe en geef die een noindex

dead_in_sitemap_summary = Ontbrekende of kapotte pagina's in een sitemap
dead_in_sitemap_explanation = In een sitemap staat een pagina die antwoordt met een HTTP-fout, zoals 404 of 500, of die doorstuurt naar zo'n pagina. Crawlers worden erheen gestuurd en vinden niets om te lezen. Bestaat de pagina niet meer, haal die dan uit de sitemap. Hoort de pagina er wel te zijn, herstel die dan. Het is een waarschuwing als de meeste vermelde pagina's niet werken.
dead_in_sitemap_message = deze pagina staat in een sitemap, maar antwoordt met HTTP { $status }
dead_in_sitemap_redirect = deze pagina staat in een sitemap, maar stuurt door naar { $target }, en die URL antwoordt met HTTP { $status }
dead_in_sitemap_help = herstel de pagina, of haal de pagina uit de sitemap als die niet meer bestaat

obsolete_directive_summary = Verouderde opdrachten
obsolete_directive_explanation = `noodp`, `noydir` en `nositelinkssearchbox` regelden functies van zoekmachines, maar die functies bestaan niet meer. Ze kunnen geen kwaad, en je kunt ze verwijderen.
obsolete_directive_message = { $statement } doet niets meer
obsolete_directive_help = verwijder de opdracht

site_noindex_summary = De site vraagt om buiten de zoekresultaten te blijven
site_noindex_explanation = De startpagina, of meer dan de helft van alle pagina's, heeft een noindex. Zoekmachines halen zulke pagina's uit de zoekresultaten. De noindex blijft vaak staan als een site van de testsite naar het echte adres verhuist. Ga in WordPress naar Instellingen (Settings), dan Lezen (Reading), en haal het vinkje weg bij “Zoekmachines ontmoedigen deze site te indexeren” (Discourage search engines from indexing this site). Kijk bij andere systemen in de template en in de headers die de server of host toevoegt. Het is geen fout maar een waarschuwing als de startpagina in orde is en de sitemap al die pagina's weglaat, want dat kan de bedoeling zijn. Als de sitemap daarnaast een flink deel van de site vermeldt, is het een opmerking.
site_noindex_start = de startpagina { $cause }, en blijft dus buiten de zoekresultaten
site_noindex_all = { $number } van de { $total } pagina's blijven buiten de zoekresultaten, waaronder de startpagina: die { $cause }
site_noindex_most = { $number } van de { $total } pagina's blijven buiten de zoekresultaten; deze pagina { $cause }
site_noindex_help = als de site te vinden moet zijn, verwijder dan de noindex; ga in WordPress naar Instellingen (Settings), Lezen (Reading) en haal het vinkje weg bij “Zoekmachines ontmoedigen deze site te indexeren” (Discourage search engines from indexing this site)
site_noindex_unlisted_help = controleer of je al deze pagina's echt wilde verbergen, en verwijder de noindex van elke pagina die te vinden moet zijn

site_nofollow_summary = De site vraagt crawlers om de links niet te volgen
site_nofollow_explanation = Er staat `nofollow` in een robots-tag of een X-Robots-Tag-header op meer dan de helft van de indexeerbare pagina's, of op de startpagina van een site met pagina's die in geen enkele sitemap staan. Dat geldt voor elke link op een pagina, ook voor links naar je eigen pagina's. Crawlers vinden de rest van de site daardoor mogelijk nooit. Dit kan achterblijven als uit `noindex, nofollow` alleen de `noindex` is weggehaald. Wil je één link markeren, zet dan `rel="nofollow"` op die link.
site_nofollow_most = { $number } van de { $total } indexeerbare pagina's hebben een nofollow en linken binnen de site, dus crawlers vinden de pagina's achter die links mogelijk niet
site_nofollow_start = de startpagina heeft een nofollow, dus crawlers vinden de pagina's waar die naartoe leidt mogelijk niet
site_nofollow_help = als de gelinkte pagina's te vinden moeten zijn, verwijder dan `nofollow` uit de robots-tag of de X-Robots-Tag-header

server_error_summary = Pagina's met een serverfout
server_error_explanation = De server antwoordt met een fout zoals HTTP 500, of antwoordt helemaal niet. Google crawlt de hele site dan langzamer, en haalt die pagina's na verloop van tijd uit de zoekresultaten. De oorzaak staat in het foutenlogboek van de server. Bij een HTTP 503 of een verbroken verbinding probeert kapu het drie keer, dus een korte hapering wordt niet gemeld.
server_error_message = deze pagina { $cause }
server_error_help = zoek de oorzaak in het foutenlogboek van de server; pagina's die fouten blijven geven, verdwijnen uit de zoekresultaten
server_error_no_answer_help = controleer of de pagina in een browser laadt, en hoelang dat duurt

access_denied_summary = Pagina's die kapu hebben geweigerd
access_denied_explanation = De server antwoordt met HTTP 401, 403 of 429, of stuurt een test voor bots in plaats van de pagina. kapu kan niet zien wat er op deze pagina's staat. Als zoekmachines hetzelfde antwoord krijgen, indexeren ze deze pagina's niet. Maar veel firewalls laten de echte crawlers toe op basis van hun IP-adres, en een pagina voor leden hoort afgeschermd te zijn. De tool URL-inspectie (URL Inspection) van Google Search Console laat zien wat Google krijgt.
access_denied_message = deze pagina { $cause }, en is dus niet beoordeeld
access_denied_help = als de pagina in de zoekresultaten hoort, controleer dan met URL-inspectie (URL Inspection) in Search Console of Google de pagina krijgt, en laat kapu door je firewall
access_denied_slow_down_help = voer de audit opnieuw uit, met meer tijd tussen de verzoeken

agent_treated_differently_summary = De server behandelt de crawler anders
agent_treated_differently_explanation = kapu heeft de startpagina en robots.txt opgevraagd onder de eigen naam en met de User-Agent van de crawler, en kreeg twee keer verschillende antwoorden. Een firewall die de IP-adressen van de crawler kent, weigert kapu terecht als nepcrawler, dus een weigering kan onschuldig zijn. Maar een instelling die alleen naar de naam kijkt, treft ook de echte crawler, en een gehackte site stuurt vaak alleen crawlers door. De tool URL-inspectie (URL Inspection) van Google Search Console laat zien wat Google echt krijgt.
agent_treated_differently_message = een verzoek onder de naam { $agent } krijgt { $for_crawler }, maar een verzoek van kapu zelf krijgt { $for_kapu }
agent_treated_differently_help = misschien controleert een firewall alleen de IP-adressen van de crawler, en dat kan geen kwaad; kijk in je toegangslogboek of met URL-inspectie (URL Inspection) in Search Console wat de echte crawler krijgt
agent_treated_differently_served_help = zoek de plugin of serverinstelling die naar de naam van de crawler kijkt; als je zoiets niet hebt toegevoegd, is de site mogelijk gehackt
agent_treated_differently_kapu_help = laat kapu door je firewall en voer de audit opnieuw uit, want kapu heeft niet gezien wat de crawler ziet

broken_link_summary = Links naar ontbrekende pagina's
broken_link_explanation = Een link of een redirect binnen de site leidt naar een URL die antwoordt met HTTP 404, 410 of een vergelijkbare fout. Bezoekers en crawlers vinden daar niets. De bevinding noemt de ontbrekende URL; je moet de pagina's aanpassen die erheen leiden. Als de pagina is verplaatst, herstelt een redirect naar de nieuwe URL alle links in één keer.
broken_link_message = de site linkt naar deze URL, maar de URL antwoordt met HTTP { $status }
broken_link_help = corrigeer of verwijder de link op de pagina's waar die staat, of stel voor deze URL een redirect naar de juiste pagina in
broken_link_absent_folder = de site linkt naar { $number } URL's onder { $url }, maar in deze map staat daar niets
broken_link_absent_folder_help = corrigeer of verwijder de links, tenzij op { $url } een ander project staat; een audit van de live site laat zien wat het geval is
broken_link_redirect = { $url } stuurt door naar deze URL, maar deze URL antwoordt met HTTP { $status }
broken_link_redirect_help = laat de redirect naar een bestaande pagina leiden
broken_link_start = de startpagina antwoordt met HTTP { $status }
broken_link_start_help = controleer het adres, of geef de site een homepage

bad_canonical_summary = Canonieke URL's die niet werken
bad_canonical_explanation = Een canonieke URL vertelt zoekmachines welke URL ze voor een pagina moeten indexeren. Het is een fout als die URL niet werkt, is geblokkeerd of een noindex heeft, omdat dan mogelijk geen van beide wordt geïndexeerd, of als de meeste pagina's de homepage noemen. Het is een waarschuwing als die URL doorstuurt of weer een andere canonieke URL noemt, of als de meeste pagina's dezelfde subpagina noemen. Het is ook een waarschuwing als zoekmachines de canonieke URL niet kunnen gebruiken: als een pagina er twee verschillende heeft, als de tag een attribuut zoals `media` heeft, of als de tag buiten de `<head>` staat. Staat er in de head een element dat in de body hoort, zoals `<div>` of `<img>`, dan eindigt de head te vroeg.
bad_canonical_message = de canonieke URL is { $url }, en die URL { $cause }
bad_canonical_help = geef de eigen URL van de pagina op als canonieke URL, of een andere URL die kan worden geïndexeerd
bad_canonical_final_help = geef { $url } op als canonieke URL
bad_canonical_leads_back = de canonieke URL is { $url }, en die stuurt weer door naar deze pagina
bad_canonical_leads_back_help = kies als canonieke URL de URL die de server zonder redirect levert; vaak regel je dat met een instelling voor de slash aan het eind
bad_canonical_two = de pagina heeft twee canonieke URL's, { $first } en { $second }, dus zoekmachines negeren ze mogelijk allebei
bad_canonical_two_help = houd er één over; vaak voegen een thema en een plugin er elk een toe
bad_canonical_outside_head = de canonieke URL staat na { $ending }, waar de head eindigt, dus Google negeert die URL
bad_canonical_with_attribute = de tag met de canonieke URL heeft het attribuut { $attribute }, dus Google negeert de tag
bad_canonical_with_attribute_help = geef de tag alleen `rel` en `href`
bad_canonical_no_url = de canonieke URL { $text } is geen webadres
bad_canonical_no_url_help = schrijf de volledige URL van de pagina, te beginnen met https://
bad_canonical_unreachable = de canonieke URL is { $url }, op een host die voor geen enkele crawler bereikbaar is
bad_canonical_twin = de canonieke URL is { $url }, en die wijkt in het protocol of in `www.` af van deze site
bad_canonical_start_elsewhere = de startpagina vraagt zoekmachines om { $url } te indexeren in plaats van de startpagina zelf
bad_canonical_one_for_all = { $number } van de { $total } pagina's noemen { $url } als canonieke URL, en vragen daarmee zelf uit de zoekresultaten te worden gehaald
bad_canonical_one_for_all_help = zorg dat de template elke pagina de eigen URL als canonieke URL geeft

foreign_canonical_summary = De pagina's noemen een canonieke URL op een andere site
foreign_canonical_explanation = Meer dan de helft van de pagina's noemt als canonieke URL een URL op een andere host, of met een ander protocol. Daarmee vraag je zoekmachines om de andere site te indexeren, en niet deze. Dit blijft vaak achter na een livegang vanaf een testsite, of na een overstap naar https. Corrigeer het adres van de site in de instellingen of in de build. Als deze site echt een kopie is, voer de audit dan uit op de andere site.
foreign_canonical_message = { $number } van de { $total } pagina's vragen zoekmachines om in hun plaats een andere site te indexeren; deze pagina noemt { $url }
foreign_canonical_help = als { $origin } de echte site is, zet dat adres dan in de instellingen of de build van de site

bad_hreflang_summary = Taalversies die Google niet aan elkaar kan koppelen
bad_hreflang_explanation = hreflang-vermeldingen vertellen Google welke pagina de lezers van elke taal te zien moeten krijgen. Ze kunnen in de head, in een `Link`-header of in een sitemap staan. Google negeert een vermelding zonder volledige URL, met een code die geen taalcode is (zoals `de` of `en-GB` dat wel zijn), of buiten de head. De genoemde pagina moet indexeerbaar zijn, en moet terugverwijzen naar deze pagina.
bad_hreflang_outside_head = een hreflang-vermelding staat na { $ending }, waar de head eindigt, dus Google negeert de vermelding
bad_hreflang_relative = een hreflang-vermelding noemt { $text }, maar Google heeft een volledige URL nodig
bad_hreflang_relative_help = schrijf elke URL voluit, te beginnen met https://
bad_hreflang_code = { $language } is geen hreflang-code die Google ondersteunt
bad_hreflang_code_help = schrijf een taalcode van twee letters, eventueel met een koppelteken en een landcode, zoals `de` of `en-GB`
bad_hreflang_twice = bij de hreflang-code { $language } staan twee verschillende URL's
bad_hreflang_twice_help = houd per code één URL over
bad_hreflang_target = een hreflang-vermelding noemt { $url }, en die URL { $cause }
bad_hreflang_target_help = geef voor die versie de URL op die kan worden geïndexeerd, of verwijder de vermelding
bad_hreflang_spelling_help = zorg dat de URL's in de vermeldingen net zo zijn geschreven als op de server; vaak regel je dat met een instelling voor de slash aan het eind
bad_hreflang_no_return = een hreflang-vermelding noemt { $url }, maar die URL verwijst niet terug naar deze pagina, dus Google negeert de vermelding
bad_hreflang_no_return_help = geef alle versies van een pagina dezelfde vermeldingen, voor de versie zelf en voor de andere versies

redirect_chain_summary = Redirects die een omweg maken of nooit aankomen
redirect_chain_explanation = Een URL stuurt door naar een andere URL die opnieuw doorstuurt, of naar een URL die door robots.txt wordt geblokkeerd. Elke stap kost bezoekers en crawlers tijd. Een meta refresh telt als een stap. Het is een fout als de redirects een lus vormen of meer dan tien stappen tellen, want dan geeft Google het op.
redirect_chain_message = er zijn { $number } redirects nodig om bij { $url } te komen
redirect_chain_help = stuur rechtstreeks door naar de laatste URL, en link daarnaar
redirect_chain_blocked = deze URL stuurt door naar { $url }, en die wordt geblokkeerd door { $obstacle }
redirect_chain_blocked_help = als die pagina te vinden moet zijn, sta die dan toe
redirect_chain_loop = de redirects komen weer uit bij { $url }, dus niemand krijgt ooit een pagina te zien
redirect_chain_too_long = er zijn meer dan { $number } redirects nodig, en na dat aantal geeft Google het op
redirect_chain_endless_help = zoek naar redirects die elkaar ongedaan maken, en laat deze URL rechtstreeks naar een pagina leiden

redirect_in_sitemap_summary = Redirects in een sitemap
redirect_in_sitemap_explanation = In een sitemap horen de URL's die je in de zoekresultaten wilt hebben, maar deze URL stuurt door naar een andere. Zoekmachines indexeren die andere, en krijgen tegenstrijdige signalen over welke je voorkeur heeft. Vaak ontbreekt alleen een slash aan het eind. Vermeld de uiteindelijke URL.
redirect_in_sitemap_spelling_help = zorg dat de URL's in de sitemap net zo zijn geschreven als op de server; vaak regel je dat met een instelling voor de slash aan het eind
redirect_in_sitemap_remove_help = als deze pagina te vinden moet zijn, verwijder dan de redirect; zo niet, haal de pagina dan uit de sitemap
redirect_in_sitemap_help = vermeld in plaats daarvan { $url }

canonicalised_in_sitemap_summary = Pagina's in een sitemap die een andere canonieke URL noemen
canonicalised_in_sitemap_explanation = Een sitemap vraagt zoekmachines een URL te indexeren, maar de pagina daar noemt een andere URL als canonieke URL. Die twee spreken elkaar tegen, en meestal wint de canonieke URL. Als de canonieke URL klopt, zet die dan in de sitemap. Zo niet, corrigeer dan de canonieke URL.
canonicalised_in_sitemap_spelling_help = zorg dat de URL's in de sitemap en de canonieke URL's op dezelfde manier zijn geschreven
canonicalised_in_sitemap_help = vermeld in plaats daarvan de canonieke URL, of corrigeer de canonieke URL als deze pagina te vinden moet zijn

missing_from_sitemap_summary = Pagina's die in geen enkele sitemap staan
missing_from_sitemap_explanation = De site heeft een sitemap, maar daarin ontbreekt een pagina waarnaar wordt gelinkt en die kan worden geïndexeerd. Crawlers kunnen de pagina nog steeds via de links vinden, al is het misschien later. Bij de vervolgpagina's van een lijst kan dat geen kwaad.
missing_from_sitemap_message = er wordt naar deze pagina gelinkt en de pagina kan worden geïndexeerd, maar staat in geen enkele sitemap
missing_from_sitemap_help = voeg de pagina toe aan de sitemap als die belangrijk is voor de zoekresultaten

orphan_page_summary = Pagina's waar geen link naartoe leidt
orphan_page_explanation = Een pagina staat in een sitemap, maar een crawler die de links van de site volgt, komt er nooit. Bezoekers kunnen de pagina niet vinden, en zoekmachines hechten er weinig gewicht aan. Een link die alleen door een script wordt toegevoegd, telt mee als scripts worden uitgevoerd. Dit wordt alleen gemeld als de hele site kon worden gelezen.
orphan_page_message = deze pagina staat in een sitemap, maar er leidt geen link naartoe die crawlers volgen
orphan_page_island = deze pagina staat in een sitemap, maar de enige links ernaartoe staan op pagina's die vanaf de startpagina niet te bereiken zijn
orphan_page_help = link ernaar vanaf een verwante pagina, of haal de pagina uit de sitemap als die verouderd is

soft_404_summary = Ontbrekende pagina's die antwoorden alsof ze bestaan
soft_404_explanation = kapu heeft een URL opgevraagd die niet kan bestaan, en kreeg een pagina met HTTP 200. Zoekmachines moeten dan raden welke URL's van de site echt zijn, en kapotte links blijven onopgemerkt. Laat de server bij een ontbrekende pagina met HTTP 404 antwoorden. Een site die door scripts wordt opgebouwd, kan in plaats daarvan een noindex toevoegen. kapu meldt ook de eigen URL's van de site die dezelfde tekst tonen als de verzonnen URL, en een foutpagina zoals `404.html` in een sitemap.
soft_404_made_up = deze URL is verzonnen, maar antwoordt met HTTP 200
soft_404_made_up_redirect = deze URL is verzonnen, maar stuurt door naar { $url }, en die URL antwoordt met HTTP 200
soft_404_made_up_help = laat de server met HTTP 404 antwoorden bij een pagina die niet bestaat
soft_404_message = deze URL antwoordt met HTTP { $status }, maar { $cause }
soft_404_help = corrigeer of verwijder de links ernaartoe, of geef de pagina de juiste inhoud
soft_404_error_page_help = haal de pagina uit de sitemap
soft_404_shell_help = als scripts deze pagina opbouwen, herhaal de audit dan en laat daarbij de scripts uitvoeren; een crawler die geen scripts uitvoert, ziet een lege pagina

rendered_differently_summary = Pagina's die veranderen als hun scripts worden uitgevoerd
rendered_differently_explanation = Google voert de scripts van een pagina uit, maar zonder de bestanden die robots.txt blokkeert, en veel andere crawlers voeren helemaal geen scripts uit. Een noindex of een canonieke URL hoort daarom in de HTML zelf te staan. Het is een fout als een script een noindex verwijdert, omdat Google de scripts van zo'n pagina mogelijk nooit uitvoert, of als een script een noindex toevoegt aan de startpagina of aan een pagina in een sitemap. Het is een waarschuwing als de crawler minstens 40% mist van de tekst die een bezoeker ziet, en vanaf 80% een fout. Een audit vindt dit alleen als je scripts laat uitvoeren.
rendered_differently_noindex_removed = een script verwijdert de noindex, maar Google voert de scripts van een pagina met een noindex mogelijk nooit uit
rendered_differently_noindex_removed_help = als de pagina te vinden moet zijn, haal de noindex dan uit de HTML
rendered_differently_noindex_added = een script voegt { $statement } toe, dus Google haalt deze pagina uit de zoekresultaten
rendered_differently_noindex_added_help = als de pagina te vinden moet zijn, zorg dan dat het script dit niet meer toevoegt; zo niet, zet de noindex dan in de HTML
rendered_differently_canonical_added = deze pagina krijgt de canonieke URL, { $url }, alleen via een script
rendered_differently_canonical_removed = een script verwijdert de canonieke URL { $url } of spreekt die tegen
rendered_differently_canonical_changed = een script vervangt de canonieke URL { $before } door { $after }
rendered_differently_canonical_help = zet de juiste canonieke URL in de HTML, en zorg dat geen enkel script die verandert
rendered_differently_text = de crawler mist { $percent }% van de tekst die een bezoeker ziet, omdat hij { $files } niet mag ophalen
rendered_differently_text_help = sta die bestanden toe in de robots.txt van hun host

## crawlers.ftl

purpose_name =
    { $purpose ->
        [search] zoekmachines
        [ai-training] AI-training
        [ai-search] AI-zoekmachines
        [ai-user] AI-assistenten
        [seo] SEO-tools
        [ads] advertenties
        [social] linkvoorbeelden
        [archive] webarchieven
       *[other] andere doelen
    }

access_label =
    { $access ->
        [all] toegelaten
        [some] deels geblokkeerd
        [none] buitengesloten
       *[undecided] onbepaald
    }

agents_column_crawler = crawler
agents_column_operator = aanbieder
agents_column_profile = leest als
agents_column_obeys = volgt robots.txt
agents_column_basis = bron
agents_column_notes = opmerkingen
agents_claim =
    { $claim ->
        [yes] ja
        [no] nee
       *[unstated] niet vermeld
    }
agents_basis =
    { $basis ->
        [documented] gedocumenteerd
        [reported] uit tweede hand
       *[unconfirmed] onbevestigd
    }
agents_falls_back = volgt zonder eigen groep die van { $agent }
agents_ignores_star = negeert de groep *
agents_control_token = regelt alleen het gebruik
agents_retired = niet meer in gebruik
agents_uncatalogued = Niet in de catalogus van kapu
agents_purpose_heading = Voor { $purpose }
agents_obedience =
    { $obedience ->
        [obeys] volgt robots.txt naar verluidt
        [control-token] regelt alleen het gebruik
        [may-not-obey] volgt robots.txt mogelijk niet
        [retired] niet meer in gebruik
       *[unknown] onbekend of robots.txt wordt gevolgd
    }

agents_summary_catalogue = Dit zijn { $number } crawlers die kapu kent, ingedeeld naar het doel waarvoor ze pagina's ophalen.
agents_summary_some = Een deel van deze site mag worden gecrawld door { $who }.
agents_summary_totals = In totaal { $number } crawlers: { $totals }.
agents_summary_total = { $number } { $access }
agents_summary_may_not_obey = Buitengesloten crawlers die zich daar mogelijk niet aan houden: { $agents }.

agent_lookalike = kapu kent geen crawler met de naam { $name }, dus het antwoord geldt voor een onbekende crawler. Bedoelde je { $crawlers }?
agent_like_a_purpose = { $name } wordt gezien als de naam van één onbekende crawler. Bedoelde je een van de doelen { $purposes }?

## diff.ftl

diff_same =
    { $agents ->
        [1] Gelijk: voor deze crawler gaat geen enkele URL van toegestaan naar geblokkeerd of andersom.
       *[other] Gelijk: voor geen van de { $agents } crawlers gaat een URL van toegestaan naar geblokkeerd of andersom.
    }
diff_other_lines_change = Wel veranderen er andere tekstregels in het bestand.
diff_undecided = Onbepaald: de bestanden zijn te ingewikkeld om helemaal te vergelijken, en tot nu toe is er geen wijziging gevonden. Probeer het met één crawler, of met een kleinere aanpassing.

diff_impact =
    { $impact ->
        [closed] Hiermee sluit je { $who } buiten.
        [mostly-closed] Dit blokkeert het grootste deel van de site voor { $who }.
        [less] Dit blokkeert meer URL's voor { $who }.
        [more] Dit staat meer URL's toe voor { $who }.
        [reopened] Dit stelt een deel van de site open voor { $who }.
        [opened] Dit stelt de hele site open voor { $who }.
       *[mixed] Dit blokkeert sommige URL's en staat andere toe voor { $who }.
    }
diff_engine =
    { $crawler ->
        [Googlebot] Google Zoeken
       *[Bingbot] Bing
    }
diff_other_crawlers =
    { $number ->
        [one] { $number } andere crawler
       *[other] { $number } andere crawlers
    }
diff_crawlers_for_purpose = { $number } crawlers voor { $purpose } (zoals { $example })
diff_crawlers = { $number } crawlers (zoals { $example })
diff_only_unknown_names = Dit verandert alleen de instructies voor namen die geen enkele bekende crawler gebruikt.
diff_incomplete = De bestanden zijn te ingewikkeld om helemaal te vergelijken, dus er kunnen meer wijzigingen zijn, voor welke crawler dan ook.

diff_google_not_affected = Dit heeft geen gevolgen voor Google Zoeken.
diff_googlebot_not_affected = Dit heeft geen gevolgen voor Googlebot.
diff_google_only_sitemaps = Google Zoeken mag dezelfde URL's crawlen als eerst, maar krijgt andere sitemaps.
diff_part_of_google_affected = Dit heeft geen gevolgen voor Googlebot, maar wel voor { $agents } van Google.
diff_google_not_compared = Deze vergelijking zegt niets over Google Zoeken.

diff_site_closed = De hele site is nu geblokkeerd voor { $agents }
diff_site_mostly_closed = Het grootste deel van de site is nu geblokkeerd voor { $agents }
diff_site_opened = De hele site is nu open voor { $agents }
diff_site_reopened = De site is niet meer geblokkeerd voor { $agents }
diff_for_agents = Voor { $agents }

diff_now_allowed = nu toegestaan
diff_now_blocked = nu geblokkeerd
diff_no_rule = geen instructie
diff_column_url = Voorbeeld-URL
diff_column_verdict = Nu
diff_column_before = Voorheen bepaald door
diff_column_after = Nu bepaald door
diff_more_changes =
    { $number ->
        [one] … en nog { $number } wijziging
       *[other] … en nog { $number } wijzigingen
    }
diff_more_sections =
    { $number ->
        [one] … en nog { $number } set crawlers
       *[other] … en nog { $number } sets crawlers
    }

diff_settings_title = Andere regels
diff_setting_added = { $directive }: { $added } toegevoegd
diff_setting_removed = { $directive }: { $removed } verwijderd
diff_setting_replaced = { $directive }: { $removed } → { $added }
diff_setting_for_agents = { $what }, voor { $agents }
diff_legacy_change = { $file }: een heel eenvoudige of oude crawler behandelt { $url } nu mogelijk anders, als hij de naam { $agent } gebruikt

expect_url =
    { $verdict ->
        [allowed] { $url } moet toegestaan zijn voor { $agent }
       *[blocked] { $url } moet geblokkeerd zijn voor { $agent }
    }
expect_pattern =
    { $verdict ->
        [allowed] alles wat onder { $pattern } valt, moet toegestaan zijn voor { $agent }
       *[blocked] alles wat onder { $pattern } valt, moet geblokkeerd zijn voor { $agent }
    }
expect_counterexample =
    { $verdict ->
        [allowed] { $url } is toegestaan ({ $cause })
       *[blocked] { $url } is geblokkeerd ({ $cause })
    }
expect_undecided = het bestand is te ingewikkeld om dit te zeggen
expect_label_failed = mislukt
expect_label_undecided = onbepaald
expect_summary =
    { $total ->
        [one] { $file } voldoet aan { $met } van { $total } verwachting
       *[other] { $file } voldoet aan { $met } van de { $total } verwachtingen
    }

init_heading = Hier staat waaraan robots.txt moet blijven voldoen. Bij een wijziging die daarmee in strijd is, mislukt de test.
init_keys = In allow en block staan URL's. In allow-all en block-all staan patronen; daarvoor wordt bewezen dat het voor elke URL klopt.
init_wrote = { $file } is opgeslagen. Voeg de URL's toe die voor jou het belangrijkst zijn.

## edit.ftl

refusal_the_file = het bestand
refusal_not_robots_txt = { $file } is { $kind } en geen robots.txt
refusal_utf16 = { $file } is UTF-16, en daarin ziet Google geen instructies
refusal_too_large = { $file } is groter dan 512.000 bytes, dus elke wijziging verschuift de plek waar crawlers stoppen met lezen; maak het met de hand korter
refusal_would_be_too_large = { $file } zou groter worden dan de 512.000 bytes die crawlers lezen; maak het eerst korter
refusal_unproved = { $file } is niet gewijzigd, omdat kapu niet zeker weet of het daarna hetzelfde zou betekenen. Het bevat te veel instructies met `*`, of foute regels die zoekmachines op verschillende manieren lezen
refusal_too_complex = { $file } is niet gewijzigd, omdat het zoveel groepen, of instructies met meerdere `*`, bevat dat kapu de aanpassing niet kan controleren; pas het met de hand aan
refusal_no_such_fix = { $file } is niet gewijzigd, omdat die correctie op die regel niet bestaat
refusal_edits_undo_each_other = { $file } is niet gewijzigd, omdat deze aanpassingen elkaar opheffen; voer ze een voor een uit
refusal_would_look_like = { $file } is niet gewijzigd, omdat het dan op { $kind } zou lijken; schoon het eerst op
refusal_would_also_open = { $file } is niet gewijzigd, omdat dan ook { $url } zou worden toegestaan voor { $crawler }
refusal_would_also_close = { $file } is niet gewijzigd, omdat dan ook { $url } zou worden geblokkeerd voor { $crawler }
refusal_would_also_change = { $file } is niet gewijzigd, omdat dan ook { $key } zou veranderen voor { $crawlers }
refusal_still_let_in = { $file } is niet gewijzigd, omdat het { $crawlers } nog steeds zou toelaten
refusal_still_shut_out = { $file } is niet gewijzigd, omdat het { $crawlers } nog steeds zou buitensluiten
refusal_setting_missed = { $file } is niet gewijzigd, omdat de instelling niet zou gelden voor { $crawlers }
refusal_would_stay_allowed = { $file } is niet gewijzigd, omdat { $url } toegestaan zou blijven voor { $crawler }
refusal_would_stay_blocked = { $file } is niet gewijzigd, omdat { $url } geblokkeerd zou blijven voor { $crawler }
refusal_rule_decides_nothing = { $file } is niet gewijzigd, omdat de nieuwe instructie niets zou doen: { $cause }
refusal_explained = { $refusal }. { $cause }

obstacle_misspelled_line = Sommige zoekmachines lezen regel { $line } ({ $text }) en andere slaan hem over, dus ze zien verschillende groepen. Verbeter eerst die regel.
obstacle_cut_name = Google leest de naam { $name } op regel { $line } als { $start }, dus de twee zijn niet uit elkaar te houden. Verbeter of verwijder eerst die regel.
obstacle_merged_groups = Regel { $line } ({ $text }) heeft geen eigen instructie. De meeste zoekmachines gebruiken daarvoor de instructies van de volgende groep, maar Yandex niet. Zet er eerst een instructie onder: een lege `Disallow:` blokkeert niets.
obstacle_shared_group = De groep op regel { $line } geldt ook voor { $crawler }, en kapu heeft geen manier gevonden om de groep alleen voor de andere crawlers te wijzigen. Splits die groep eerst met de hand.
obstacle_same_name = Google leest een naam alleen tot het eerste cijfer of de eerste punt, en zou deze dus aanzien voor { $crawler }. Controleer de spelling van de naam.
obstacle_garbled_line = Regel { $line } bevat tekens die er niet horen, dus zoekmachines zijn het niet eens over wat er staat. Verbeter eerst die regel.
obstacle_no_place = Zoekmachines zijn het niet eens over waar de groepen in dit bestand beginnen, dus er is geen plek waar een nieuwe groep goed werkt voor { $crawler }. Verbeter eerst de bovenste regels van het bestand.

edit_warning_no_such_crawler = geen enkele bekende crawler heet { $name }, dus instructies voor die naam doen waarschijnlijk niets. Bedoelde je { $crawlers }?
edit_warning_unknown_crawler = kapu kent { $crawlers } niet. Instructies werken alleen voor een crawler met precies die naam, dus controleer de spelling
edit_warning_path = { $path } doet mogelijk niet wat je wilt: { $doubt }
edit_doubt_backslash = in URL's staat zelden een backslash. Bedoelde je { $path }?
edit_doubt_file_type = geef { $pattern } op voor alle bestanden van dit type
edit_doubt_path_list = het is één instructie. Bedoelde je meerdere paden, geef ze dan elk apart op
edit_title_no_such_crawler = Voor { $names } (geen enkele bekende crawler heeft deze naam)
edit_note_other_purpose = { $crawlers } { $number ->
        [one] wordt
       *[other] worden
    } ook gebruikt voor { $purpose ->
        [search] gewone zoekresultaten
        [ai-search] AI-zoekmachines
        [ai-user] mensen die een AI-assistent om een pagina vragen
        [seo] link- en siteanalyse
        [ads] advertenties
        [social] linkvoorbeelden
        [archive] webarchieven
       *[other] andere doelen
    }, dus deze aanpassing heeft ook daarvoor gevolgen
edit_note_other_purpose_of_rule = { $note }; wil je er een uitzonderen, noem de andere crawlers dan een voor een
edit_note_set_aside = de regels die door de blokkering vervallen, blijven als commentaar bewaard en komen terug als je de blokkering opheft
edit_note_mostly_closed_again = de instructies van vóór de blokkering zijn terug, en die blokkeren het grootste deel van de site voor { $crawlers }; hef de blokkering nog een keer op om de hele site open te stellen
edit_note_merged_star = `User-agent: *` op regel { $line } heeft geen eigen instructie, dus de meeste crawlers volgen de instructies van de volgende groep; als dat niet de bedoeling is, zet er dan een lege `Disallow:` onder
edit_note_host_dropped = van { $url } wordt alleen het pad { $path } gebruikt, want een instructie geldt voor de site waarop het bestand staat
edit_note_staging_prevails = de preset staging blokkeert de hele site, dus de andere presets zijn weggelaten
edit_hint_spare = { $what }; wil je er een uitzonderen, voeg dan { $flag } en de naam toe
edit_hint_known_crawlers = { $what }; { $command } toont de bekende namen
edit_note_fallbacks = dit heeft ook gevolgen voor { $crawlers }, omdat een crawler zonder eigen groep mogelijk die van een andere volgt
edit_note_setting_ignored = { $key } wordt genegeerd door { $crawlers }
edit_note_setting_passed_over = sommige crawlers volgen de groep van een andere crawler, en krijgen { $key } alleen als je ze noemt: { $crawlers }
edit_note_blocked_already = de hele site is al geblokkeerd voor { $crawlers }. Stel je de site later open, voeg deze instructie dan opnieuw toe
edit_note_block_not_written = alleen de groep `*` houdt { $crawlers } buiten. Stel je de site later open, stel deze blokkering dan opnieuw in
edit_note_own_group_stays_in = hiermee sluit je { $crawlers } niet buiten, omdat een crawler met een eigen groep alleen die groep volgt
edit_note_own_group_stays_out = hiermee laat je { $crawlers } niet toe, omdat een crawler met een eigen groep alleen die groep volgt
edit_note_rule_not_written = alleen `Disallow: /` blokkeert { $paths }. Stel je de site later open, voer deze aanpassing dan opnieuw uit
edit_note_rule_skipped = { $url } is toegestaan voor { $crawlers }: { $number ->
        [one] { $rules } geldt niet voor die crawlers. Voeg die instructie voor die crawlers toe als ze wel moet gelden
       *[other] { $rules } gelden niet voor die crawlers. Voeg voor die crawlers elke instructie toe die wel moet gelden
    }
edit_note_stays_allowed = { $url } blijft toegestaan voor { $crawler }, omdat { $rule } langer is
edit_note_stays_blocked = { $url } blijft geblokkeerd voor { $crawler }, omdat { $rule } langer is
edit_note_star_is_ignored = crawlers die `*` negeren, zoals { $crawlers }, krijgen de instructie alleen als je ze noemt
edit_note_star_stays_shut_out = crawlers zonder eigen groep zijn nog steeds buitengesloten
edit_note_disobedient = deze crawlers houden zich mogelijk niet aan robots.txt, dus blokkeer ze ook op de server: { $crawlers }
edit_note_obedience_unknown = het is niet bekend of deze crawlers zich aan robots.txt houden: { $crawlers }
edit_crawler_and_operator = { $crawler } ({ $operator })

invalid_value_rule_character = een instructie kan geen regeleinde, besturingsteken of `#` bevatten
invalid_value_rule_too_long = een instructie van meer dan 2.000 tekens is voor sommige crawlers te lang
invalid_value_no_slash = een pad begint met `/`, zoals in { $example }
invalid_value_file_type = een pad begint met `/`; geef { $pattern } op voor alle bestanden van dit type
invalid_value_file_type_or_folder = een pad begint met `/`; geef { $pattern } op voor alle bestanden van dit type, en { $folder } voor een map
invalid_value_parameter = een pad begint met `/`; geef { $pattern } op voor alle URL's met deze parameter
invalid_value_path_list = dat lijken meerdere paden; geef ze elk apart op
invalid_value_sitemap_list = dat lijkt een lijst met sitemaps; geef elke URL apart op
invalid_value_delay = geef een aantal seconden op, zoals 5 of 0.5
invalid_value_signal = geef search, ai-input of ai-train op met yes of no, zoals in ai-train=no
invalid_value_sitemap = geef één volledige URL op, zoals https://example.com/sitemap.xml
invalid_value_site = geef het adres van één site op, zoals https://example.com
invalid_value_shop_page = geef het adres van die ene pagina op, zoals /basket/; wat je nu hebt opgegeven, zou ook andere pagina's blokkeren
invalid_value_word_for_everyone = geef '*' op voor alle crawlers zonder eigen groep
invalid_value_misspelled_purpose = dat lijkt een doel; de doelen zijn { $purposes }
invalid_value_no_such_crawler = geen enkele bekende crawler heeft die naam. Bedoelde je { $crawlers }?
invalid_value_token = geef de naam van één crawler op (letters, cijfers, `-` en `_`), of een doel

edit_comment_purpose =
    { $purpose ->
        [search] Crawlers voor zoekmachines
        [ai-training] Crawlers voor AI-training
        [ai-search] Crawlers voor AI-zoekmachines
        [ai-user] Crawlers voor AI-assistenten
        [seo] Crawlers voor SEO-tools
        [ads] Crawlers voor advertenties
        [social] Crawlers voor linkvoorbeelden
        [archive] Crawlers voor webarchieven
       *[other] Crawlers voor andere doelen
    }

preset_comment_heading = Een crawler volgt alleen de groep die hem noemt, of anders de groep *.
preset_comment_staging =
    Testsite: niet crawlen. Kopieer dit bestand niet naar de live site.
    robots.txt verbergt een site niet en haalt hem ook niet uit de zoekresultaten.
    Verbergen: stel een wachtwoord in. Uit de index halen: sta crawlen toe en stuur
    de header "X-Robots-Tag: noindex" mee.
preset_comment_star_is_ignored = Deze negeren de groep *
preset_comment_wordpress = WordPress: het dashboard, behalve wat openbare pagina's aanroepen
preset_comment_woocommerce = WooCommerce: niet-openbare uploads, en links die de winkelwagen vullen
preset_comment_adsense = AdSense leest elke pagina om er advertenties voor te kiezen
preset_comment_blogger = Blogger: label- en zoekpagina's, en de widget om te delen
preset_comment_cart = Winkelwagen, afrekenen en account
preset_comment_search = Interne zoekfunctie
preset_comment_filters = Gefilterde en gesorteerde versies van een pagina

new_note_sitemap_assumed = op { $url } staat bij jouw platform meestal de sitemap. Open dat adres om het te controleren, want een SEO-plugin gebruikt mogelijk een ander adres
new_note_folder_dropped = alleen { $site } wordt gebruikt, en { $folder } niet. Staat de hele site in die map, voeg de map dan toe aan elke instructie en aan het adres van de sitemap
new_note_no_site = het bestand noemt geen sitemap, omdat het adres van de site niet is opgegeven
new_note_no_platform = het bestand noemt geen sitemap, omdat kapu niet weet waar die bij dit soort site staat
new_note_english_paths = het bestand blokkeert { $paths }, maar je webshop gebruikt mogelijk andere namen
new_hint_give = { $what }; geef { $flags } op

save_no_change = { $file } hoeft niet te worden gewijzigd
save_backup = de vorige inhoud staat in { $file }; publiceer dat bestand niet
save_new_file = { $file } is opgeslagen. Het moet bereikbaar zijn op /robots.txt.

question_yes = ja
question_no = nee
question_other = anders

question_is_public = Moeten zoekmachines deze site vinden?
question_platform = Waarmee is de site gebouwd: wordpress, woocommerce, blogger of { $other }? [{ $other }]
question_is_shop = Is het een webshop?
question_block_training = Crawlers voor AI-training buitensluiten?
question_cart = Het adres van de winkelwagenpagina? [/cart]
question_checkout = Het adres van de afrekenpagina? [/checkout]
question_account = Het adres van de pagina voor klantaccounts? [/account]
question_site = Het adres van de site, zoals https://example.com? Dit is voor de sitemap. [geen]
question_sitemap = Het adres van de sitemap? [geen]
question_save = Opslaan als robots.txt, in plaats van op het scherm tonen?
question_retry_word = Typ een van die woorden.
question_retry_yes_no = Typ { $yes } of { $no }.
question_unanswered = de vragen zijn niet beantwoord, dus er is niets geschreven

## enforce.ftl

enforce_headline = Deze regels geven { $agents } het antwoord HTTP { $status } bij elke URL die het bestand verbiedt. Een bot die over zijn naam liegt, komt erdoor.
enforce_headline_nobody = Deze regels weigeren niemand.
enforce_count_crawlers =
    { $number ->
        [one] één andere crawler
       *[other] { $number } andere crawlers
    }

enforce_note_previews = een gedeelde link naar een verboden URL krijgt geen linkvoorbeeld, omdat zo'n voorbeeld wordt opgehaald door { $agents }
enforce_note_ads = op een verboden URL staan mogelijk minder of slechtere advertenties, omdat die ervan afhangen dat de pagina wordt gelezen door { $agents }
enforce_note_nginx = zet deze regels in het http-blok van nginx, en { $line } in het server-blok van de site
enforce_note_apache = zet deze regels in de bovenste .htaccess van de site, of in de virtual host van de site
enforce_note_apache_override = als de hele site daarna met 500 antwoordt, staat de host `Require` niet toe in .htaccess. Haal de regels dan weg, en maak ze opnieuw met de status 429, waarvoor dat niet nodig is
enforce_note_caddy = zet deze regels in het blok van de site in de Caddyfile
enforce_note_test = zodra de regels actief zijn, hoort { $command } de status { $status } te tonen
enforce_note_test_no_answer = zodra de regels actief zijn, hoort { $command } geen antwoord te krijgen

enforce_warning_nobody = niemand wordt geweigerd, omdat het bestand niets verbiedt aan de crawlers waar het om gaat. Had je dat wel verwacht, controleer het bestand dan op fouten
enforce_warning_unrestricted = het bestand verbiedt niets aan { $agents }, dus in dat geval weigeren deze regels ook niets
enforce_warning_search_engines = ook zoekmachines worden geweigerd: { $agents }. Als je een URL in robots.txt toestaat en vergeet deze regels te vernieuwen, blijft die URL buiten de zoekresultaten
enforce_warning_closed_site = regel { $line } blokkeert de site voor elke crawler zonder eigen groep, dus de meeste crawlers die kapu kent, worden bij bijna elke URL geweigerd
enforce_warning_libraries = deze regels weigeren { $agents }. Je eigen monitoring, webhooks of apps gebruiken mogelijk zo'n naam, en zouden dan ook worden geweigerd
enforce_warning_relatives = de instructies voor { $name } gelden ook voor crawlers die een andere naam sturen en niet zijn gekozen: { $agents }. Die komen erdoor
enforce_warning_wildcards = één crawler heeft { $number } instructies met een jokerteken. Een heel lange URL onder zijn naam kan de server dan een seconde of langer bezighouden, dus begrens het tempo van de verzoeken
enforce_warning_heavy_htaccess = deze regels zijn { $kilobytes } kB groot. Apache leest een .htaccess bij elk verzoek opnieuw, dus daar zouden ze de site voor elke bezoeker vertragen. Zet ze in de virtual host, of kies minder crawlers

enforce_left_out_search_engine = zoekmachines worden met rust gelaten, omdat een fout pagina's uit de zoekresultaten zou halen: { $agents }
enforce_left_out_search_engine_tool = de andere tools van zoekmachines worden met rust gelaten, omdat advertenties, voorbeeldweergaven en sitecontroles ervan afhangen: { $agents }
enforce_left_out_control_token = deze namen geven alleen een voorkeur aan, en komen in geen enkel verzoek voor: { $agents }
enforce_left_out_browser_name = deze namen zijn niet te onderscheiden van die van de browsers van mensen, dus ze worden nooit geweigerd: { $agents }
enforce_left_out_unusable_name = deze namen zijn te lang of bevatten ongebruikelijke tekens, dus ze worden niet herkend: { $agents }
enforce_left_out_not_chosen = de crawlers die je niet hebt gekozen, worden met rust gelaten: { $agents }
enforce_left_out_exception = voor deze crawlers heb je een uitzondering gemaakt: { $agents }
enforce_hint_command = { $what }. { $command } schrijft de regels daarvoor
enforce_hint_include = { $what }. Voeg { $flag } toe om ook die te weigeren
enforce_hint_name_each = { $what }. Wil je ook een daarvan weigeren, noem die dan met { $flag }
enforce_hint_except = { $what }. Met { $flag } laat je ze door

enforce_refusal_no_content = { $file } is leeg, dus er valt niets af te dwingen. Is dit het juiste bestand?
enforce_refusal_not_robots_txt = er zijn geen instructies om af te dwingen: { $warning }
enforce_refusal_too_long = regel { $line } ({ $rule }) is te lang voor { $server }. Een kortere instructie geldt voor meer URL's, dus vergelijk het oude bestand met het nieuwe voordat je het publiceert
enforce_refusal_too_complex = het bestand heeft meer verschillende sets instructies dan een server kan laden. Kies minder crawlers, of maak het bestand korter
enforce_refusal_control_token = { $name } geeft alleen een voorkeur aan. Die naam komt in geen enkel verzoek voor, dus een server kan hem niet weigeren
enforce_refusal_browser_name = de browsers van mensen sturen de naam { $name } ook mee, dus die wordt nooit geweigerd
enforce_refusal_unusable_name = { $name } is te lang of bevat ongebruikelijke tekens, en kan dus niet worden herkend
enforce_refusal_unknown_exception = kapu en het bestand kennen de naam { $name } geen van beide, dus die wordt sowieso niet geweigerd. Is de naam goed gespeld?
enforce_refusal_status = { $server } kan een verzoek niet weigeren met de status { $status }. Kies een foutcode die de server kent, zoals 403, 410 of 429
enforce_refusal_variable = { $name } is niet geschikt als naam van de variabele. Begin de naam met `kapu_`, en gebruik maximaal { $max } letters, cijfers en `_`

enforce_comment_purpose = Door kapu gemaakt op basis van een robots.txt. Een crawler die een URL opvraagt die het bestand hem verbiedt, krijgt HTTP { $status }. Browsers en /robots.txt worden nooit geweigerd. Bewerk deze regels niet: maak ze opnieuw telkens als robots.txt verandert.
enforce_comment_nobody = Door kapu gemaakt op basis van een robots.txt. Deze regels weigeren niemand, omdat het bestand niets verbiedt aan de crawlers waar het om gaat.
enforce_comment_nginx =
    Zet deze regels in het http-blok van nginx. Ze doen niets totdat je deze regel toevoegt aan het server-blok van de site, boven elke rewrite of return:
        if ({ $variable }) {"{"} return { $status }; {"}"}
    Een tweede site met een andere robots.txt heeft een eigen variabele nodig.
enforce_comment_apache = Zet deze regels op een willekeurige plek in de bovenste .htaccess van de site, of in de virtual host van de site. Ze vereisen Apache 2.4.26 of nieuwer. In .htaccess werken ze alleen als de server AllowOverride AuthConfig heeft. Apache leest een .htaccess bij elk verzoek opnieuw, dus de virtual host is sneller.
enforce_comment_apache_other_status = Zet deze regels op een willekeurige plek in de bovenste .htaccess van de site, of in de virtual host van de site. Ze vereisen Apache 2.4.26 of nieuwer met mod_alias. In .htaccess werken ze alleen als de server AllowOverride FileInfo heeft. Apache leest een .htaccess bij elk verzoek opnieuw, dus de virtual host is sneller.
enforce_comment_caddy = Zet deze regels in het blok van de site in de Caddyfile, en niet binnen een handle of route.
enforce_comment_limits = Een bot die over zijn naam liegt, komt erdoor. Dat geldt ook voor een bot die niet door kapu en ook niet door het bestand wordt genoemd. Als er een CDN of cache voor deze server staat, mag die de weigeringen niet opslaan, anders krijgen mensen ze ook.
enforce_comment_left_out = Weggelaten: { $what }.
enforce_comment_common_browser = Een gangbare browser wordt na deze test niet verder gecontroleerd. Een header van meer dan 2.048 bytes ook niet.
enforce_comment_verdict = De eerste rij die overeenkomt, beslist. %61 is hetzelfde als a, dus beide schrijfwijzen staan erin.
enforce_comment_rule_sets = De set instructies voor elke naam.
enforce_comment_sender = Als de header op die van een browser lijkt, telt daarin alleen de naam van een algemeen bekende crawler.
enforce_comment_name = De naam die in de User-Agent-header staat.
enforce_comment_url = De URL zoals die is verstuurd, nog voordat die wordt herschreven.
enforce_comment_redir = Dit is geen redirect. Caddy voert redir eerder uit dan handle, route en de rest, dus er glipt geen verzoek tussendoor.
enforce_comment_rule_set = Set { $number }, voor { $agents }:
enforce_comment_more_rules = en nog { $number }
enforce_comment_allowed = Toegestaan.

## explain.ftl

pattern_whole_site = de hele site
pattern_home_page = de homepage
pattern_home_page_with_query = de homepage met willekeurige parameters, zoals /?p=1
pattern_one_url = precies deze URL
pattern_folder = alles in deze map
pattern_any_folder = alles wat in een map staat, welke map dan ook
pattern_file = dit bestand, en elke URL die met de naam ervan begint
pattern_start = elke URL die zo begint
pattern_start_with_example = elke URL die zo begint, bijvoorbeeld { $example }
pattern_ending = elke URL die eindigt op { $ending }
pattern_ending_in_folder = elke URL in { $folder } die eindigt op { $ending }
pattern_containing = elke URL waarin { $text } voorkomt
pattern_containing_in_folder = elke URL in { $folder } waarin { $text } voorkomt
pattern_other = URL's zoals { $example }, met willekeurige tekst op de plaats van de *
pattern_with_exceptions =
    { $urls } (maar { $examples } { $number ->
        [one] is
       *[other] zijn
    } { $verdict ->
        [allowed] toegestaan
       *[blocked] geblokkeerd
    })
pattern_other_exceptions = andere
pattern_with_crossing_rules =
    { $urls } (maar een deel wordt { $verdict ->
        [allowed] toegestaan
       *[blocked] geblokkeerd
    } door { $number ->
        [one] de instructie voor { $pattern }
       *[other] instructies zoals { $pattern }
    })
pattern_with_some_exceptions = { $urls } (met uitzonderingen)
pattern_with_unknown_exceptions = { $urls } (mogelijk zijn er uitzonderingen)

explain_access_all = De hele site mag worden gecrawld door { $who }.
explain_access_none = Deze site mag helemaal niet worden gecrawld door { $who }.
explain_access_except = Deze site mag worden gecrawld door { $who }, behalve deze delen:
explain_access_only = Alleen deze delen van de site mogen worden gecrawld door { $who }:
explain_access_except_urls = Deze site mag worden gecrawld door { $who }, behalve URL's zoals { $urls }.
explain_access_only_urls = Alleen een deel van deze site, zoals { $urls }, mag worden gecrawld door { $who }.
explain_access_incomplete = Een deel van deze site mag worden gecrawld door { $who }. Het bestand is te ingewikkeld om alle instructies te noemen, maar deze tellen mee:
explain_access_undecided = Het bestand is te ingewikkeld om te zeggen wat er mag worden gecrawld door { $who }.
explain_home_page_blocked = De homepage is geblokkeerd voor { $who }.
explain_rules_not_shown = Er zijn andere instructies voor { $agents }.

explain_other_engines =
    { $share ->
        [most] de meeste andere zoekmachines
        [some] zoekmachines die niet in het bestand worden genoemd
       *[all] andere zoekmachines
    }
explain_other_engines_alone =
    { $share ->
        [most] de meeste andere zoekmachines
        [some] zoekmachines die niet in het bestand worden genoemd
       *[all] andere zoekmachines
    }

explain_same_as = Voor { $who } is hetzelfde toegestaan als voor { $base }.
explain_less_than = Voor { $who } is hetzelfde toegestaan als voor { $base }, behalve URL's zoals { $closed }.
explain_more_than = Voor { $who } is hetzelfde toegestaan als voor { $base }, en daarnaast URL's zoals { $opened }.
explain_other_than = Voor { $who } is hetzelfde toegestaan als voor { $base }, en daarnaast URL's zoals { $opened }, maar URL's zoals { $closed } zijn geblokkeerd.
explain_same_rules = De instructies voor { $base } gelden ook voor { $who }.

explain_engines_differ = Niet alle zoekmachines lezen deze instructies op dezelfde manier.
explain_reads_less = Voor { $who } zijn ook URL's zoals { $closed } geblokkeerd.
explain_reads_more = Voor { $who } zijn ook URL's zoals { $opened } toegestaan.
explain_reads_other = Voor { $who } zijn ook URL's zoals { $opened } toegestaan, maar zijn URL's zoals { $closed } geblokkeerd.
explain_smaller_engines = kleinere zoekmachines
explain_smaller_engines_alone = kleinere zoekmachines

explain_row_patterns = { $patterns }
explain_row_folder = { $folder }…
explain_row_examples = zoals { $patterns }
explain_row_parts_of_folder = { $number } delen van deze map ({ $patterns })
explain_row_more = nog { $number }
explain_row_line = regel { $line }

explain_topic_ai_training = AI-training
explain_topic_ai_answers = AI-antwoorden
explain_topic_link_previews = Linkvoorbeelden
explain_topic_other_crawlers = Andere crawlers

explain_access_level =
    { $number ->
        [one] { $who } is
       *[other] { $who } zijn
    } { $level ->
        [shut-out] buitengesloten.
        [mostly-shut-out] buitengesloten, met uitzonderingen.
        [own-limits] toegelaten, met andere beperkingen.
        [like-google] toegelaten waar Google dat ook is.
        [like-other-engines] toegelaten waar andere zoekmachines dat ook zijn.
        [everywhere] overal toegelaten.
       *[undecided] niet te beoordelen, omdat het bestand te ingewikkeld is.
    }
explain_all_crawlers = Alle { $number } crawlers, zoals { $example },
explain_other_crawlers = { $number } andere, zoals { $example },
explain_all_others = Al deze crawlers
explain_the_rest = De overige
explain_star_is_ignored =
    { $others ->
        [0] { $example } is overal toegelaten, omdat deze crawler alleen instructies volgt waarbij zijn naam staat.
       *[other] { $example } en nog { $others } andere zijn overal toegelaten, omdat ze alleen instructies volgen waarbij hun naam staat.
    }

explain_topic_delay = Wachttijd
explain_topic_content_signals = Contentsignalen
explain_topic_sitemaps = Sitemap

explain_delay = Het bestand vraagt { $who } om { $time } te wachten tussen verzoeken.
explain_crawlers = crawlers
explain_most_crawlers = de meeste crawlers
explain_more_delays =
    { $number ->
        [one] Er is nog { $number } wachttijd voor andere crawlers.
       *[other] Er zijn nog { $number } wachttijden voor andere crawlers.
    }
explain_delay_ignored = Crawl-delay wordt genegeerd door { $agents }.

explain_signals = Het bestand laat { $who } weten dat { $uses }.
explain_more_signals =
    { $number ->
        [one] Er is nog { $number } signaal.
       *[other] Er zijn nog { $number } signalen.
    }
explain_signals_block_nothing = Signalen zijn alleen wensen en blokkeren niets.

signals_whole_site = deze site
signals_some_pages = de pagina's in { $scope }
signals_permitted = het gebruik van { $pages } is toegestaan voor { $permitted }
signals_forbidden = het gebruik van { $pages } niet is toegestaan voor { $forbidden }
signals_both = het gebruik van { $pages } is toegestaan voor { $permitted }, maar niet voor { $forbidden }
signals_with_reuse = { $uses } (met { $reuse })
signals_only_reuse = { $reuse } geldt voor { $pages }
signals_use =
    { $name ->
        [search] zoekresultaten
        [ai-answers] AI-antwoorden
       *[ai-training] AI-training
    }

explain_sitemaps = { $urls }
explain_no_sitemap = Het bestand noemt er geen.

explain_topic_obedience = Alleen een verzoek
explain_may_not_obey = Mogelijk wordt robots.txt niet gevolgd door { $agents }.
explain_topic_hiding = Zoekresultaten
explain_blocked_is_not_hidden = Een geblokkeerde pagina kan daar toch verschijnen.

explain_no_mistakes = Geen fouten gevonden.
explain_nothing_else = Verder niets gevonden.
explain_only_notes =
    { $notes ->
        [one] Geen fouten of waarschuwingen, wel { $notes } opmerking.
       *[other] Geen fouten of waarschuwingen, wel { $notes } opmerkingen.
    }
explain_not_all_checked = Tot nu toe geen fouten gevonden, maar niet alles is gecontroleerd.

explain_warning_incomplete = dit bestand is te ingewikkeld om helemaal uit te leggen, dus sommige instructies ontbreken hier
explain_warning_retired = geen enkele crawler gebruikt de naam { $agent } nog, dus instructies voor die naam houden niemand tegen
explain_warning_lines_cut = alleen de eerste { $number } regels worden een voor een uitgelegd

meaning_nothing = Doet niets: { $reason }.
meaning_past_size_limit = crawlers stoppen na 512.000 bytes met lezen
meaning_no_directive = crawlers begrijpen deze regel niet en slaan hem over
meaning_unknown_directive = de grote crawlers kennen dit woord niet en slaan de regel over
meaning_noindex = zoekmachines negeren noindex in robots.txt. Het hoort in de pagina of in de headers ervan
meaning_outside_group = crawlers vinden er geen User-agent-regel boven
meaning_obeyed_by_nobody = geen enkele crawler volgt deze groep
meaning_unreadable = deze crawlers kunnen de regel niet lezen, door de spelling of door de codering van het bestand
meaning_no_value = er staat geen waarde
meaning_bad_value = crawlers kunnen de waarde niet lezen
meaning_for_other_crawlers = Niet voor de crawlers waar je naar vroeg.
meaning_undecided = Het bestand is te ingewikkeld om te zeggen wat deze regel doet.

meaning_agent_star = De instructies hieronder zijn voor elke crawler zonder eigen groep.
meaning_agent_empty = Noemt geen crawler.
meaning_agent_known = De instructies hieronder zijn voor { $agent } ({ $operator }, { $purpose }).
meaning_agent_of_unknown_operator = De instructies hieronder zijn voor { $agent } ({ $purpose }).
meaning_agent_retired = Deze naam is niet meer in gebruik.
meaning_agent_control_token = Onder deze naam wordt niets opgehaald: de instructies zeggen hoe pagina's mogen worden gebruikt.
meaning_agent_may_not_obey = Deze crawler houdt zich er mogelijk niet aan.
meaning_agent_unknown = De instructies hieronder zijn voor { $name }, een naam die kapu niet kent.
meaning_agent_lookalike = Bedoelde je { $crawlers }?

meaning_decides =
    { $verdict ->
        [allowed] Geeft toegang tot { $urls }.
       *[blocked] Blokkeert { $urls }.
    }
meaning_cancels =
    { $verdict ->
        [allowed] Zorgt dat deze URL's toegestaan blijven, ook al staan ze in een Disallow.
       *[blocked] Zorgt dat deze URL's geblokkeerd blijven, ook al staan ze in een Allow.
    }
meaning_empty_disallow_cancels = Blokkeert niets. Yandex leest dit als `Allow: /`, en dat heft hier een Disallow op.
meaning_nothing_for_engines = Dit werkt niet voor { $engines }.
meaning_name_not_in_use = Maar geen enkele bekende crawler gebruikt de naam hierboven.
meaning_leave_a_rule = Verwijder deze regel niet zomaar, want een groep heeft minstens één instructie nodig.
meaning_only_ends_group = Verandert voor geen enkele URL iets: { $reason }. Laat deze regel staan, want een groep heeft minstens één instructie nodig.
meaning_empty_rule =
    { $verdict ->
        [allowed] een lege Allow staat niets extra toe
       *[blocked] een lege Disallow blokkeert niets
    }
meaning_repeats =
    { $verdict ->
        [allowed] regel { $line } staat deze URL's al toe
       *[blocked] regel { $line } blokkeert deze URL's al
    }
meaning_open_anyway = deze URL's zijn ook zonder deze regel toegestaan
meaning_overruled =
    { $verdict ->
        [allowed] regel { $line } wint en blokkeert deze URL's
       *[blocked] regel { $line } wint en zorgt dat deze URL's toegestaan blijven
    }
meaning_no_slash = geen enkele URL komt hiermee overeen, omdat het pad niet met `/` begint
meaning_robots_txt_itself = robots.txt zelf wordt hoe dan ook door crawlers opgehaald
meaning_matches_nothing = geen enkele URL komt hiermee overeen, door een spatie of een ander teken dat in URL's anders wordt geschreven

meaning_sitemap = Vertelt zoekmachines waar ze de lijst met pagina's van deze site kunnen vinden.
meaning_relative_sitemap = Noemt een sitemap, maar zoekmachines negeren die mogelijk, omdat het geen volledige URL is.
meaning_delay = Vraagt crawlers om { $time } te wachten tussen verzoeken.
meaning_delay_ignored = Sommige negeren dit, zoals { $example }.
meaning_delay_ignored_by_all = Crawl-delay wordt genegeerd door { $agents }
meaning_second_delay = voor deze crawlers geldt een eerdere Crawl-delay
meaning_request_rate = Beperkt het aantal verzoeken tot { $rate }. Weinig crawlers houden zich hieraan.
meaning_visit_time = Beperkt bezoeken tot de uren { $hours }. Voor zover bekend houdt geen enkele grote zoekmachine zich hieraan.
meaning_clean_param = Vertelt Yandex dat deze URL-parameters een pagina niet veranderen. Dit blokkeert niets.
meaning_license = Verwijst naar de voorwaarden voor het gebruik van de content. Dit blokkeert niets.
meaning_host = alleen Yandex las dit, en is daar in 2018 mee gestopt
meaning_signals = Geeft aan dat { $uses }. Dit blokkeert niets.

explain_column_line = Regel
explain_column_text = Tekst
explain_column_meaning = Betekenis
explain_column_rule = Instructie
explain_column_verdict = Effect
explain_column_urls = URL's
explain_title = Wat deze robots.txt doet
explain_heading_findings = Fouten en advies
explain_heading_audiences = De instructies per crawler
explain_heading_lines = Regel voor regel
explain_finding = Regel { $line } ({ $text }): { $what }

explain_hint_lines = { $flag } legt elke regel uit.
explain_hint_lint = { $command } geeft de details.
explain_hint_noindex = { $command } houdt een pagina eruit.

## fetching.ftl

fetch_outcome = { $outcome }
fetch_outcome_at = { $outcome }, op { $url }
fetch_outcome_after_redirects =
    { $redirects ->
        [one] { $outcome } na { $redirects } redirect, op { $url }
       *[other] { $outcome } na { $redirects } redirects, op { $url }
    }
fetch_failed = kon { $url } niet ophalen: { $outcome }
fetch_web_page = { $url } is een webpagina; geef { $site } op voor de robots.txt van de site

fetch_advice_no_file = dat bestand bestaat niet, dus crawlers mogen alles ophalen
fetch_advice_refused = een andere { $flag } wordt misschien wel toegelaten
fetch_advice_timeout = probeer het later opnieuw, of met een langere { $flag }
fetch_advice_other = controleer het adres, of probeer het later opnieuw

fetch_failed_locally = kon { $url } niet ophalen: { $cause }. De storing zit mogelijk aan deze kant, dus dit zegt niets over de site
fetch_cause_local_failure = deze computer kon geen verbinding maken om robots.txt op te halen
fetch_some_failed_locally = sommige URL's zijn niet gecontroleerd, omdat deze computer hun sites niet kon benaderen; verhelp de oorzaak hierboven en probeer het opnieuw

## lint.ftl

totals_none = Geen bevindingen.
totals_none_of_unchecked = Geen bevindingen, maar niet alles is gecontroleerd.
lint_no_rules = er wordt niets gecontroleerd, omdat alle controles uit staan
lint_unread_content = bij de gekozen controles ontbreekt { $rule }, en die controle meldt dit: { $finding }
lint_rules_skipped = deze controles staan uit in de instellingen van kapu, dus de fouten die ze vinden worden niet getoond: { $rules }
lint_help_render_first = verander hier nog niets; controleer eerst het uiteindelijke bestand dat door deze template wordt gemaakt
totals_found = Gevonden: { $totals }.
totals_errors =
    { $number ->
        [one] { $number } fout
       *[other] { $number } fouten
    }
totals_warnings =
    { $number ->
        [one] { $number } waarschuwing
       *[other] { $number } waarschuwingen
    }
totals_notes =
    { $number ->
        [one] { $number } opmerking
       *[other] { $number } opmerkingen
    }
totals_likewise =
    { $number ->
        [one] ook op regel { $lines }
       *[other] ook op regels { $lines }
    }
totals_own_help = op regel { $line }: { $help }
totals_more_helps =
    { $number ->
        [one] voor nog { $number } regel geldt een ander advies
       *[other] voor nog { $number } regels geldt een ander advies
    }
totals_unread = Niet gecontroleerd, door de fouten hierboven: { $files }.
totals_sarif_cut = SARIF bevat alleen de eerste { $number } bevindingen

fix_summary =
    { $findings ->
        [one] { $file }: { $findings } bevinding opgelost ({ $rules })
       *[other] { $file }: { $findings } bevindingen opgelost ({ $rules })
    }
fix_refused = er is niets opgelost: { $cause }
fix_changes_other_engines = Deze correcties veranderen niets voor Google. Ze veranderen wel wat er door { $engines } mag worden gecrawld, bijvoorbeeld { $url }.
fix_unproved_for_other_engines = Deze correcties veranderen niets voor Google. Het bestand is te ingewikkeld om te zeggen of ze veranderen wat Bing en Yandex mogen crawlen.

lint_rule_traits =
    { $severity }{ $fix ->
        [safe] ; correctie: veilig
        [unsafe] ; correctie: onveilig
        [safe_if_forgiven] ; correctie: veilig als Google de fout door de vingers ziet
       *[none] { "" }
    }{ $default ->
        [off] ; standaard uit
       *[on] { "" }
    }
lint_rule_help =
    { $explanation }

    In plaats van:
    { $bad }

    Schrijf:
    { $good }
lint_unknown_rule = er is geen controle met de naam { $name }; { $nearest } lijkt er het meest op
lint_help_write = schrijf { $text }
lint_help_delete_line = verwijder de regel
lint_help_empty_rule = vervang de regel door `Disallow:`, zodat deze groep niet de instructies van de volgende krijgt
lint_help_write_and_retype = schrijf { $text } met de juiste letter op de plaats van elke �, en sla het bestand op als UTF-8
lint_help_write_lines = schrijf { $lines }, elk op een eigen regel
lint_help_name_paths = zet elk pad dat je wilt blokkeren op een eigen regel; een slash of `*` zonder naam erachter zou de hele site blokkeren
lint_help_afterwards = verbeter eerst de andere fout op deze regel; daarna: { $help }

lint_unfinished = deze controle is voortijdig gestopt omdat het bestand zo ingewikkeld is, en heeft mogelijk fouten gemist
lint_help_unfinished = maak het bestand eenvoudiger: minder groepen, elke crawler in maar één groep, en minder instructies, vooral die met `*`

lint_help_would_close = als je dit verbetert, wordt de hele site geblokkeerd voor { $crawlers }. Wil je dat niet, verander de Disallow die alles blokkeert dan eerst in een lege `Disallow:`
lint_help_would_close_here = schrijf `Disallow:` om de site open te houden. Als je alleen de fout verbetert, zou deze regel de hele site blokkeren voor { $crawlers }
lint_help_would_close_if_joined = verwijder de regel om de site open te houden; als deel van de regel erboven zou hij de hele site blokkeren voor { $crawlers }

lint_unnamed_crawlers = crawlers zonder eigen groep

lint_kind_web_page = een webpagina
lint_kind_rich_text = Rich Text
lint_kind_binary = een binair bestand
lint_kind_other_text = een andere tekst

## lint_rules.ftl

absolute_url_summary = Een instructie met een volledig adres in plaats van een pad
absolute_url_explanation = Instructies worden alleen met het pad vergeleken, dus een instructie die met `https://` begint, komt nergens mee overeen. Elke host heeft een eigen robots.txt nodig.
absolute_url_in_allow = instructies worden alleen met het pad van een URL vergeleken, dus deze geeft nergens toegang toe
absolute_url_in_disallow = instructies worden alleen met het pad van een URL vergeleken, dus deze blokkeert niets
absolute_url_help_whole_host = elke site en elk subdomein heeft een eigen robots.txt, dus { $remove }

bad_encoding_summary = Het bestand is UTF-16, of een instructie is geen UTF-8
bad_encoding_explanation = robots.txt moet UTF-8 zijn. In een UTF-16-bestand ziet Google helemaal geen instructies. Een instructie in een oudere codering komt overeen met andere bytes dan die in de URL's van nu. De correctie zet UTF-16 om. Van oudere coderingen zet ze alleen ä, é, ó, ö, ü en ß om, omdat andere bytes per land een andere letter zijn.
bad_encoding_utf16 = het bestand is opgeslagen als UTF-16: Google ziet er geen instructies in en mag alles ophalen
bad_encoding_help_save = sla het op als UTF-8
bad_encoding_rule = deze letters zijn niet opgeslagen als UTF-8, dus de URL's die browsers en crawlers gebruiken, vallen niet onder de instructie
bad_encoding_help_retype = typ de letters opnieuw en sla het bestand op als UTF-8

bad_ignore_comment_summary = Commentaar dat een bevinding moet onderdrukken, maar dat niet doet
bad_ignore_comment_explanation = `# kapu: ignore` onderdrukt de bevindingen op de eigen regel, en `# kapu: ignore[dead-rule]` die van de genoemde controles. Met een verkeerde naam, in een andere vorm of op een aparte regel onderdrukt het niets. Deze bevinding onderdruk je alleen met haar eigen naam.
bad_ignore_comment_misspelt = er is geen controle met de naam { $name }. Bedoelde je { $similar }?
bad_ignore_comment_unknown = er is geen controle met de naam { $name }, dus deze naam onderdrukt niets
bad_ignore_comment_help_name = schrijf de naam die bij de bevinding staat, of haal deze naam weg
bad_ignore_comment_malformed = kapu begrijpt dit commentaar niet, dus het onderdrukt niets
bad_ignore_comment_help_form = schrijf `# kapu: ignore`, of noem de controles, zoals in `# kapu: ignore[dead-rule, path-case]`
bad_ignore_comment_alone = dit commentaar werkt alleen op de eigen regel, en daar valt niets te onderdrukken
bad_ignore_comment_help_move = verplaats het naar het einde van de regel waarvoor het bedoeld is

bad_value_summary = Een waarde die crawlers niet kunnen lezen
bad_value_explanation = Crawlers slaan een Crawl-delay, Request-rate, Visit-time, Clean-param, Content-Signal, Content-Usage of License over als ze die niet kunnen lezen. Een lege User-agent noemt niemand, en een Sitemap-regel bevat maar één URL.
bad_value_user_agent = crawlers kunnen deze regel niet gebruiken, want bij User-agent hoort de naam van een crawler, of `*`
bad_value_crawl_delay = crawlers kunnen deze regel niet gebruiken, want bij Crawl-delay hoort een getal: het aantal seconden
bad_value_request_rate = crawlers kunnen deze regel niet gebruiken, want bij Request-rate horen het aantal pagina's en een tijdsduur
bad_value_visit_time = crawlers kunnen deze regel niet gebruiken, want bij Visit-time horen een begin- en een eindtijd
bad_value_clean_param = crawlers kunnen deze regel niet gebruiken, want bij Clean-param horen namen met `&` ertussen en daarna een pad
bad_value_content_signal = crawlers kunnen deze regel niet gebruiken, want bij Content-Signal hoort `search`, `ai-input` of `ai-train` met yes of no
bad_value_content_usage = crawlers kunnen deze regel niet gebruiken, want bij Content-Usage hoort `search`, `ai-use` of `train-ai` met y of n
bad_value_url = crawlers kunnen deze regel niet gebruiken, want bij { $key } hoort een volledige URL
bad_value_several_sitemaps = op een Sitemap-regel hoort één URL, dus zoekmachines vinden mogelijk geen van deze URL's
bad_value_help_several_sitemaps = geef elke URL een eigen Sitemap-regel
bad_value_help = schrijf het zoals { $example }
bad_value_help_user_agent = schrijf na de dubbele punt de naam van de crawler waarvoor de instructies eronder bedoeld zijn

blocked_sitemap_summary = Het bestand blokkeert een sitemap die het zelf noemt
blocked_sitemap_explanation = Zoekmachines houden zich aan robots.txt als ze een sitemap ophalen, dus een geblokkeerde sitemap lezen ze nooit. Is het een sitemapindex, dan moeten ook de sitemaps die erin staan toegestaan zijn. In een bestand staat niet voor welke host het is. Daarom gaat kapu ervan uit dat een sitemap op dezelfde host staat, tenzij een Host-regel of de naam van de host op iets anders wijst. Een site die helemaal geblokkeerd is, krijgt in plaats hiervan `blocks-everything`.
blocked_sitemap_finding =
    { $others ->
        [0] deze sitemap kan niet worden gelezen door { $crawlers }, omdat { $rule } (regel { $line }) hem blokkeert
        [one] deze sitemap en nog één andere kunnen niet worden gelezen door { $crawlers }, omdat { $rule } (regel { $line }) ze blokkeert
       *[other] deze sitemap en nog { $others } andere kunnen niet worden gelezen door { $crawlers }, omdat { $rule } (regel { $line }) ze blokkeert
    }
blocked_sitemap_help = voeg { $rules } toe onder regel { $line }, tenzij de sitemap op een andere host staat dan dit bestand

blocks_assets_summary = Zoekmachines kunnen stijlen of scripts niet laden
blocks_assets_explanation = Google en Bing bouwen een pagina op zoals een browser dat doet. Zonder de CSS en JavaScript zien ze mogelijk een kapotte of lege pagina, en geven ze die een positie die daarbij past. Heeft `Disallow: /` wel uitzonderingen voor pagina's maar niet voor deze bestanden, dan is dit een opmerking, omdat ze in een toegestane map of op een andere host kunnen staan.
blocks_assets_finding = bestanden zoals { $url } kunnen niet worden geladen door { $crawlers }, dus je pagina's zien er daar mogelijk kapot uit
blocks_assets_help = verwijder de instructie, of voeg een langere Allow toe voor de stijlen en scripts die pagina's gebruiken
blocks_assets_help_empty_rule = vervang de regel door `Disallow:`, of voeg een langere Allow toe voor de stijlen en scripts die pagina's gebruiken
blocks_assets_with_site = dit blokkeert ook stijlen en scripts: bestanden zoals { $url } kunnen niet worden geladen door { $crawlers }, dus de toegestane pagina's zien er daar mogelijk kapot uit
blocks_assets_help_allow = sta de mappen toe waarin ze staan, of voeg `Allow: /*.css$` en `Allow: /*.js$` toe

blocks_everything_summary = De site is geblokkeerd voor Google, Bing of alle andere crawlers
blocks_everything_explanation = Alle pagina's, of alle behalve de homepage, zijn geblokkeerd voor een grote zoekmachine of voor elke crawler zonder groep. Een Allow voor stijlen, scripts, afbeeldingen, downloads, sitemaps of de mappen van WordPress zelf geeft geen toegang tot een pagina. Zo verdwijnt een live site uit de zoekresultaten door een bestand dat voor de testsite was bedoeld. Het is slechts een opmerking als Google en Bing allebei bij naam zijn toegelaten, en één ongewenste bot blokkeren is prima.
blocks_everything_whole_site = dit blokkeert de hele site voor { $crawlers }
blocks_everything_all_pages = dit blokkeert elke pagina voor { $crawlers }; de Allow-instructies staan wel sommige bestanden toe, maar geen enkele pagina
blocks_everything_but_home_page = dit blokkeert voor { $crawlers } alles behalve de homepage
blocks_everything_unnamed_crawlers = elke crawler zonder eigen groep
blocks_everything_help_hash = schrijf `Disallow:` om de site open te stellen. Met `#` begint commentaar, dus crawlers lezen alleen { $rule }. Geen enkele instructie kan overeenkomen met het deel van een URL na `#`
blocks_everything_help = als de site gevonden moet worden, noem dan alleen de paden waar crawlers niet mogen komen

conflicting_rules_summary = Een instructie verliest van een tegengestelde instructie
conflicting_rules_explanation = De langste instructie wint, en bij gelijke lengte wint Allow; de volgorde maakt niet uit. Alle groepen met dezelfde naam tellen samen, dus `Allow: /` in een tweede groep heft `Disallow: /` in de eerste op. Een korte instructie zoals `Disallow: /*.pdf$` verliest ook binnen een map met een langere Allow; kapu meldt dat als er waarschijnlijk zulke bestanden in die map staan. Een Allow die één bestand noemt, is een bewuste uitzondering en geen conflict.
conflicting_rules_tie = { $url } blijft toegestaan, omdat { $winner } (regel { $line }) even lang is, en dan wint Allow
conflicting_rules_yandex =
    { $verdict ->
        [allowed] { $url } blijft toegestaan voor Yandex. Yandex meet instructies op een eigen manier, en daardoor wint { $winner } (regel { $line })
       *[blocked] { $url } blijft geblokkeerd voor Yandex. Yandex meet instructies op een eigen manier, en daardoor wint { $winner } (regel { $line })
    }
conflicting_rules_longer =
    { $verdict ->
        [allowed] { $url } blijft toegestaan, omdat { $winner } (regel { $line }) langer is
       *[blocked] { $url } blijft geblokkeerd, omdat { $winner } (regel { $line }) langer is
    }
conflicting_rules_other_group =
    { $verdict ->
        [allowed] deze blokkering wordt opgeheven voor { $crawler }: groepen met dezelfde naam tellen samen en { $winner } (regel { $line }) wint, dus { $url } blijft toegestaan
       *[blocked] deze Allow wordt opgeheven voor { $crawler }: groepen met dezelfde naam tellen samen en { $winner } (regel { $line }) wint, dus { $url } blijft geblokkeerd
    }
conflicting_rules_empty_disallow = deze blokkering wordt opgeheven: Yandex leest de lege Disallow (regel { $line }) als `Allow: /`, dus { $url } blijft toegestaan
conflicting_rules_help_delete =
    { $verdict ->
        [allowed] verwijder deze regel als deze URL's toegestaan moeten blijven, of verwijder regel { $line } om ze te blokkeren
       *[blocked] verwijder deze regel als deze URL's geblokkeerd moeten blijven, of verwijder regel { $line } om ze toe te staan
    }
conflicting_rules_help_delete_for_site = verwijder deze regel om de site open te houden; verwijder je in plaats daarvan regel { $line }, dan wordt de hele site geblokkeerd
conflicting_rules_help_open_site = verwijder regel { $line } om de site open te stellen; verwijder je in plaats daarvan deze regel, dan wordt de hele site geblokkeerd
conflicting_rules_help_one_group_for_site = geef { $name } één groep: met de Allow voor een open site, of met de Disallow om de hele site te blokkeren
conflicting_rules_help_one_group = geef { $name } één groep, met alleen de instructie die je bedoelt
conflicting_rules_help_add = voeg de langere instructie { $rule } toe

could_be_wildcard_summary = Meerdere instructies die één jokerteken kan vervangen
could_be_wildcard_explanation = Instructies die in één naam verschillen, kunnen één instructie met `*` worden, die ook geldt voor namen die later bijkomen. Die blokkeert meer dan de lijst, dus kapu laat zien wat, en laat de keuze aan jou. kapu zegt niets als de lijst bewust gekozen lijkt: een paar documenten of scripts tussen veel andere instructies, of een pad dat alleen in sommige talen van de site is geblokkeerd. Met een `$` aan het einde vallen URL's met een querystring erbuiten.
could_be_wildcard_finding = { $number } instructies kunnen er één worden: { $rule }
could_be_wildcard_help = gebruik die alleen als je ook URL's zoals { $url } wilt blokkeren; `*` staat voor elke tekst, ook met slashes erin
could_be_wildcard_help_file_type = gebruik die alleen als je elk { $ending }-bestand in { $folder } en de mappen eronder wilt blokkeren, zoals { $url }; houd anders de lijst

crawl_delay_ignored_summary = Een Crawl-delay die sommige crawlers negeren en die de andere vertraagt
crawl_delay_ignored_explanation = Google, Yandex, Apple en Amazon negeren Crawl-delay. Voor crawlers die zich er wel aan houden, beperkt het hoeveel pagina's ze per dag kunnen ophalen, en dat kunnen er minder zijn dan de site heeft.
crawl_delay_ignored_by_crawler = { $crawler } negeert Crawl-delay
crawl_delay_ignored_help_status = antwoord met 429 of 503 als de server het druk heeft, om deze crawler af te remmen; behoud de regel alleen als een andere crawler in deze groep zich eraan houdt
crawl_delay_ignored_for_everyone =
    { $pages ->
        [one] Google en Yandex negeren Crawl-delay; crawlers die zich eraan houden, kunnen maar { $pages } pagina per dag ophalen
       *[other] Google en Yandex negeren Crawl-delay; crawlers die zich eraan houden, kunnen maar { $pages } pagina's per dag ophalen
    }
crawl_delay_ignored_if_obeyed =
    { $pages ->
        [one] als { $crawler } zich aan Crawl-delay houdt, kan deze crawler { $pages } pagina per dag ophalen
       *[other] als { $crawler } zich aan Crawl-delay houdt, kan deze crawler { $pages } pagina's per dag ophalen
    }
crawl_delay_ignored_help_enough = ga na of dit genoeg is voor de site

dead_rule_summary = Een instructie die niets doet
dead_rule_explanation = Als je deze instructie verwijdert, gaat geen enkele URL van toegestaan naar geblokkeerd of andersom, voor geen enkele crawler die de groep volgt. kapu heeft dat bewezen. `Allow: /` en een lege Disallow zijn gebruikelijk en worden niet gemeld, net zomin als instructies die al door een andere bevinding worden verklaard.
dead_rule_allow = deze Allow doet niets, want deze URL's zijn ook zonder deze regel toegestaan
dead_rule_disallow = deze Disallow doet niets, want andere instructies beslissen al over alle URL's die eronder vallen
dead_rule_help = verwijder de instructie
dead_rule_help_closed_site = laat de regel staan als je de site nog wilt openstellen, want dan is hij nodig; verwijder hem anders

engines_disagree_summary = Een URL die voor de ene zoekmachine is toegestaan en voor de andere geblokkeerd
engines_disagree_explanation = Zoekmachines hebben elk hun eigen manier om de lengte van een instructie te tellen, een lege Disallow te lezen en gecodeerde tekens te vergelijken. Voor Google komt een instructie met een teken zoals `|` niet overeen met een URL waarin dat als `%7C` is geschreven; voor andere wel. kapu toont elke instructie met zo'n teken, en daarnaast één URL voor elke zoekmachine die dezelfde groep anders leest dan Google.
engines_disagree_google_allows = { $url } is toegestaan zoals Google deze instructies leest, maar geblokkeerd voor { $engine }
engines_disagree_google_blocks = { $url } is geblokkeerd zoals Google deze instructies leest, maar toegestaan voor { $engine }
engines_disagree_rfc_crawler = een crawler die de standaard volgt
engines_disagree_yandex_gap = voor Yandex eindigt deze groep bij regel { $line }, dus de instructies eronder gelden niet en Yandex mag { $url } ophalen
engines_disagree_help_yandex_gap = als die instructies voor Yandex bedoeld zijn, verplaats deze regel dan naar direct onder regel { $line }; zo niet, geef Yandex dan eigen instructies
engines_disagree_help = voeg een langere instructie toe die zegt wat je voor deze URL wilt, zodat alle zoekmachines het eens zijn
engines_disagree_help_escapes = voeg { $rule } toe onder deze regel, zodat beide schrijfwijzen eronder vallen

group_hides_star_summary = Een crawler heeft een eigen groep en slaat daardoor de instructies voor iedereen over
group_hides_star_explanation = Een crawler met een eigen groep negeert de groep `*` helemaal. Instructies die voor iedereen bedoeld zijn, moet je in die eigen groep herhalen. Dit is een waarschuwing als de groep van Googlebot of Bingbot er geen enkele herhaalt en ook niet zegt dat alles is toegestaan, en anders een opmerking. Crawlers voor advertenties en linkvoorbeelden worden meestal bewust toegelaten, en worden hier overgeslagen.
group_hides_star_finding = { $crawler } volgt alleen deze groep en mag dus { $url } ophalen, terwijl de groep `*` die URL blokkeert
group_hides_star_help = herhaal hier de instructies van `*`, als die ook voor deze crawler bedoeld zijn
group_hides_star_help_mend_first = verbeter regel { $line }; herhaal daarna hier de instructies van `*`, als die ook voor deze crawler bedoeld zijn

invisible_character_summary = Een teken dat je niet ziet, of dat op een ander teken lijkt
invisible_character_explanation = Met tekst die je uit een pagina of een tekstverwerker plakt, komen vaste spaties, spaties zonder breedte, gekrulde aanhalingstekens en dergelijke mee. De regel ziet er goed uit, maar crawlers herkennen het sleutelwoord niet, of het pad komt met geen enkele URL overeen. In commentaar mag alles staan.
invisible_character_in_directive = deze regel bevat { $character } ({ $code_point }): crawlers lezen de regel niet zoals jij hem ziet
invisible_character_in_other_line = deze regel bevat { $character } ({ $code_point }): crawlers slaan de regel toch al over
invisible_character_help_delete = verwijder het teken
invisible_character_no_break_space = een vaste spatie
invisible_character_unusual_space = een ongebruikelijke spatie
invisible_character_zero_width_space = een spatie zonder breedte
invisible_character_invisible_mark = een onzichtbaar teken
invisible_character_byte_order_mark = een byte order mark
invisible_character_mangled_byte_order_mark = een verminkte byte order mark
invisible_character_soft_hyphen = een zacht afbreekstreepje
invisible_character_full_width_colon = een dubbele punt van volledige breedte
invisible_character_typographic_dash = een typografisch streepje
invisible_character_curly_quote = een gekruld aanhalingsteken
invisible_character_control = een besturingsteken

joined_directives_summary = Meerdere opdrachten op één regel
joined_directives_explanation = Een crawler leest per regel één opdracht en ziet de rest als deel van de waarde. Dit gebeurt als een bestand wordt geplakt in een formulier dat regeleinden weglaat.
joined_directives_finding = crawlers lezen maar één opdracht per regel, dus { $directive } zien ze nooit
joined_directives_help = begin voor elke opdracht een nieuwe regel

managed_block_summary = Instructies die Cloudflare vóór die van de site zelf heeft gezet
managed_block_explanation = Cloudflare kan eigen instructies toevoegen, vooral tegen AI-crawlers, telkens als het bestand wordt geleverd. Ze staan niet in het bestand op je server, en crawlers volgen ze samen met die van jou. kapu biedt voor die regels geen correctie aan, en laat de opmerkingen weg die ze veroorzaken. Het is een waarschuwing als je eigen instructies geen User-agent-regel hebben en daardoor bij de laatste groep van Cloudflare gaan horen.
managed_block_finding = Cloudflare voegt regel { $first } tot en met { $last } toe bij het leveren van het bestand, dus ze veranderen niet als je je eigen bestand bewerkt
managed_block_without_end = Cloudflare voegt de instructies hieronder toe bij het leveren van het bestand, dus ze veranderen niet als je je eigen bestand bewerkt
managed_block_joined = je eigen instructies hebben geen User-agent-regel, dus ze worden alleen gevolgd door de crawlers die Cloudflare als laatste noemt
managed_block_help_joined = begin je eigen bestand met een User-agent-regel die de crawlers noemt waarvoor de instructies bedoeld zijn
managed_block_help = wil je ze wijzigen of uitzetten, open dan het dashboard van Cloudflare, ga naar Security Settings en zoek onder Bot traffic naar robots.txt
managed_block_help_caused = hier spelen regels mee die Cloudflare toevoegt: stem je eigen instructies erop af, of wijzig die regels in het dashboard van Cloudflare, onder Security Settings

merged_groups_summary = Een groep zonder instructie neemt de instructies van de volgende groep over
merged_groups_explanation = Alleen een Allow of Disallow sluit een reeks User-agent-regels af. Een Crawl-delay of een lege regel doet dat niet, dus de crawlers erboven delen de instructies eronder. Alleen Yandex laat de groep daar eindigen.
merged_groups_finding = deze groep heeft geen instructie en deelt dus de instructies van de volgende groep: { $rule } (regel { $line }) geldt ook voor { $crawler }
merged_groups_help_own_rules = als je dat niet wilt, geef de groep dan eigen instructies
merged_groups_help_end_group = sluit de groep af met eigen instructies, of met een lege `Disallow:`

misplaced_dollar_summary = Een `$` die niet aan het einde van de instructie staat
misplaced_dollar_explanation = `$` betekent alleen als laatste teken het einde van de URL. Op elke andere plek is het een gewoon dollarteken, en dat komt in weinig URL's voor.
misplaced_dollar_finding = `$` betekent alleen als laatste teken het einde van een URL, dus deze instructie komt alleen overeen met URL's met een echt dollarteken

missing_colon_summary = Een ontbrekende dubbele punt
missing_colon_explanation = Google leest een regel van precies twee woorden alsof de dubbele punt er staat. Yandex slaat de regel over, en met een derde woord of een dubbele punt verderop leest ook Google hem verkeerd.
missing_colon_forgiven = de dubbele punt ontbreekt: Google ziet dat door de vingers, maar Yandex slaat de regel over, en andere crawlers mogelijk ook
missing_colon_misread = de dubbele punt ontbreekt, dus crawlers slaan deze regel over of lezen hem verkeerd

missing_slash_summary = Een instructie die niet met `/` of `*` begint
missing_slash_explanation = Elk pad begint met een slash, en instructies worden vanaf het begin vergeleken, dus deze instructie komt nergens mee overeen. Begin met `/*` als de tekst op elke plek in een URL mag staan.
missing_slash_in_allow = deze instructie geeft nergens toegang toe, omdat ze niet met `/` begint
missing_slash_in_disallow = deze instructie blokkeert niets, omdat ze niet met `/` begint
missing_slash_help_allow_all = schrijf { $text } om alles te laten zoals het is; wat door geen enkele instructie wordt geblokkeerd, is toch al toegestaan
missing_slash_help_disallow_all = schrijf { $text } om de site open te houden, zoals nu, of noem de paden die je wilt blokkeren; een losse slash zou de hele site blokkeren
missing_slash_help_path = schrijf het pad, met `/` aan het begin

misspelled_agent_summary = Een naam die bijna die van een bekende crawler is, of een lijst met namen
misspelled_agent_explanation = Een crawler volgt een groep alleen als daar precies zijn eigen naam staat, en elke naam heeft een eigen regel nodig. Een onbekende naam is op zichzelf geen bevinding, en een variant naast de juiste naam ook niet.
misspelled_agent_list = op een User-agent-regel hoort één naam, dus { $crawler } volgt deze groep niet
misspelled_agent_list_with_star = op een User-agent-regel hoort één naam, dus de `*` staat hier niet voor elke crawler
misspelled_agent_every_crawler = geen enkele crawler heet { $word }, dus geen enkele volgt deze groep; alleen `*` staat voor elke crawler
misspelled_agent_help_list = geef elke naam een eigen User-agent-regel
misspelled_agent_name = { $crawler } luistert niet naar deze naam en negeert deze groep dus. Bedoelde je { $crawler }?
misspelled_agent_names = dit is niet de naam van een crawler. Bedoelde je { $crawlers }?
misspelled_agent_help_names = schrijf in plaats hiervan een User-agent-regel voor elke crawler die je bedoelt
misspelled_agent_help_closes_site = met de juiste naam hier zou { $crawler } van de hele site worden buitengesloten. Verwijder deze regel om daar in de zoekresultaten te blijven. Verwijder ook de bijbehorende instructies, tenzij die ook bij een andere User-agent-regel horen

misspelled_directive_summary = Een verkeerd gespeld woord vóór de dubbele punt
misspelled_directive_explanation = Google ziet een paar spelfouten door de vingers, zoals `Disalow` en `User agent`. Yandex doet dat bij geen enkele, en Bing zegt er niets over. Geen enkele crawler accepteert tekst vóór het sleutelwoord, zoals het regelnummer of de tekst van een kopieerknop die van een webpagina meekomt, of opmaakcode zoals `<br>` na de waarde. Een regel die een crawler overslaat, doet niets, en bij een overgeslagen User-agent-regel gaan de instructies naar de groep erboven.
misspelled_directive_forgiven = Google leest { $word } als { $key }, maar Yandex slaat de regel over, en andere crawlers mogelijk ook
misspelled_directive_skipped = geen enkele crawler kent { $word }, dus deze regel wordt overgeslagen
misspelled_directive_clutter = aan het begin staat { $text }, dus crawlers slaan deze regel over
misspelled_directive_markup = crawlers zien { $text } als deel van de waarde, dus deze regel doet niet wat er staat
misspelled_directive_help_if_meant = schrijf { $key } als je dat bedoelt; zo niet: { $remove }
misspelled_directive_help_whole_site = { $remove }; voor Google is wat er nu staat gewoon een Disallow van de hele site

needs_modern_crawler_summary = Een Allow of jokerteken waar een oude crawler zich niet aan zou houden
needs_modern_crawler_explanation = De eerste crawlers kenden alleen Disallow en het letterlijke begin van een pad. Elke grote zoekmachine begrijpt Allow, `*` en `$` allang, dus dit speelt alleen als je oude of zelfgemaakte crawlers belangrijk vindt.
needs_modern_crawler_allow = een oude crawler kent Allow niet en blijft weg van { $url }
needs_modern_crawler_wildcard = een oude crawler kent `*` en `$` niet en haalt { $url } op
needs_modern_crawler_help = als zulke crawlers belangrijk voor je zijn, zet deze pagina's dan in een eigen map en blokkeer die map
needs_modern_crawler_help_allow = als zulke crawlers belangrijk voor je zijn, vervang de Disallow waar deze URL onder valt dan door specifiekere

no_sitemap_summary = Geen Sitemap-regel
no_sitemap_explanation = Met een Sitemap-regel kan elke zoekmachine de lijst met je pagina's vinden, zonder dat je je bij elke zoekmachine hoeft aan te melden.
no_sitemap_finding = het bestand noemt geen sitemap
no_sitemap_help = voeg een regel toe zoals `Sitemap: https://example.com/sitemap.xml`

noindex_directive_summary = `Noindex` of `Nofollow` in robots.txt
noindex_directive_explanation = Deze horen in de robots-metatag of de X-Robots-Tag-header van een pagina. Google leest ze hier sinds 2019 niet meer. De pagina moet crawlbaar blijven, anders ziet niemand de tag.
noindex_directive_finding = zoekmachines negeren { $word } in robots.txt, dus deze regel doet niets
noindex_directive_help = verwijder de regel en geef de pagina's { $tag } of de header { $header }
noindex_directive_help_whole_site = verwijder de regel; zet een robots-metatag alleen op de pagina's die er een nodig hebben, want noindex op alle pagina's haalt de hele site uit de zoekresultaten
noindex_directive_help_unblock =
    { $number ->
        [one] { $help }; verwijder ook { $rules }, want die verbergt de tag voor crawlers
       *[other] { $help }; verwijder ook { $rules }, want die verbergen de tag voor crawlers
    }
noindex_directive_help_any_disallow = { $help }; verwijder ook elke Disallow die de tag voor crawlers verbergt
noindex_directive_help_stand_in = { $help }; laat op regel { $line } een lege `Disallow:` staan, zodat die groep niet de instructies van de volgende krijgt
noindex_directive_help_exception = { $help }; moet een Disallow andere pagina's blijven blokkeren, laat die dan staan en voeg eronder { $rule } toe
noindex_directive_rule = { $rule } (regel { $line })

not_robots_txt_summary = Een webpagina, een document of andere tekst in plaats van het bestand
not_robots_txt_explanation = Servers antwoorden op /robots.txt vaak met hun homepage of een foutpagina, en tekstverwerkers slaan met de tekst ook de opmaak op. Crawlers slaan elke regel over die geen opdracht is, dus zo'n bestand blokkeert meestal niets. kapu herschrijft het nooit.
not_robots_txt_with_rules = dit is { $kind } en geen robots.txt: crawlers volgen alleen de regels erin die toevallig als instructie te lezen zijn
not_robots_txt_without_rules = dit is { $kind } en geen robots.txt: crawlers vinden er geen instructies in en mogen alles ophalen
not_robots_txt_help = bied op /robots.txt een bestand met platte tekst aan, of antwoord met 404 als je geen instructies hebt

path_case_summary = Een pad is met hoofdletters geblokkeerd, maar zonder niet
path_case_explanation = Instructies zijn hoofdlettergevoelig. Als de server dat niet is, zoals meestal op Windows, kan dezelfde pagina onder een andere schrijfwijze worden gecrawld.
path_case_finding = { $url } is geblokkeerd, maar { $lower_case_url } niet
path_case_help = als de server op beide antwoordt, voeg dan { $rule } toe onder deze regel

regex_syntax_summary = Een reguliere expressie in een instructie
regex_syntax_explanation = Instructies kennen alleen `*` en een `$` aan het einde. Haakjes, backslashes, `^` en `+` worden letterlijk genomen, dus de instructie mist de URL's waarvoor ze is geschreven.
regex_syntax_finding = instructies zijn geen reguliere expressies, dus deze komt alleen overeen met URL's waarin letterlijk { $text } staat
regex_syntax_dot_star = instructies zijn geen reguliere expressies: `.*` komt alleen overeen met een punt en wat daarna komt
regex_syntax_help = gebruik `*` voor willekeurige tekst en een `$` als laatste teken voor het einde; verder heeft niets een speciale betekenis

relative_sitemap_summary = Een Sitemap die geen volledige URL is
relative_sitemap_explanation = De standaard voor sitemaps vereist hier het protocol en de host, en Google negeert een regel waarin die ontbreken.
relative_sitemap_finding = een sitemap moet als volledige URL worden opgegeven; zoekmachines negeren deze mogelijk
relative_sitemap_help = schrijf het hele adres, zoals in { $example }

repeated_agent_summary = Twee groepen voor één naam
repeated_agent_explanation = Volgens de standaard worden ze samengevoegd, en de grote zoekmachines doen dat ook. Een eenvoudige crawler leest mogelijk alleen de eerste, en een mens kan de tweede over het hoofd zien. De correctie voegt groepen met dezelfde namen samen.
repeated_agent_finding = { $crawler } heeft al een groep op regel { $line }; een eenvoudige crawler leest maar één van de groepen
repeated_agent_help = zet alle instructies voor deze crawler in één groep
repeated_agent_help_shared = zet alle instructies voor deze crawler in één groep, en noem daar geen crawler die andere instructies heeft

retired_agent_summary = Een naam die niet meer in gebruik is, zonder groep voor de opvolger
retired_agent_explanation = De aanbieder van de crawler crawlt nu onder een andere naam, die niet in dit bestand staat. Instructies voor de oude naam bereiken de crawler niet meer.
retired_agent_finding = { $operator } crawlt nu als { $successor }, en deze groep geldt niet voor die naam
retired_agent_help = voeg { $text } toe onder deze regel

reveals_secret_summary = Een instructie die naar een back-up, een sleutel of een wachtwoordbestand wijst
reveals_secret_explanation = Iedereen kan robots.txt lezen, en het houdt niemand tegen die een bestand wil ophalen. Aanvallers lezen het juist om zulke paden te vinden.
reveals_secret_finding = dit vertelt iedereen waar { $path } staat, en beschermt het niet
reveals_secret_help = haal het bestand van de server of zet het achter een login; daarna: { $remove }

rule_outside_group_summary = Een instructie waar nog geen User-agent-regel boven staat
rule_outside_group_explanation = Een instructie geldt voor de crawlers die erboven worden genoemd. Wordt er geen genoemd, dan negeert elke crawler de instructie.
rule_outside_group_finding = boven deze regel staat geen User-agent-regel, dus elke crawler negeert hem
rule_outside_group_help = zet `User-agent: *` boven regel { $line } als de instructies voor elke crawler zijn; verplaats ze anders naar een groep
rule_outside_group_help_move = verplaats de regel naar de groep van de crawlers waarvoor hij bedoeld is
rule_outside_group_help_damaged = regel { $line } is mogelijk een beschadigde User-agent-regel: verbeter die, of verplaats anders deze regel naar de groep van de crawlers waarvoor hij bedoeld is
rule_outside_group_help_whole_site = verwijder de regel, of noem erboven de ene crawler die je wilt buitensluiten; in een groep voor alle crawlers zou deze regel de hele site blokkeren

space_in_path_summary = Een spatie in een instructie, of een lijst met paden
space_in_path_explanation = Op een regel hoort één pad, en in URL's wordt een spatie geschreven als `%20`. Google neemt de spatie letterlijk, dus de instructie komt nergens mee overeen.
space_in_path_several_paths = op een regel hoort één pad, dus deze instructie komt niet overeen met { $url }
space_in_path_help_several_paths = geef elk pad een eigen regel
space_in_path_unescaped = in URL's wordt een spatie geschreven als %20, dus voor Google valt { $url } niet onder deze instructie
space_in_path_help_remove = haal de spatie weg of schrijf die als `%20`; commentaar begint met `#`
space_in_path_help_if_meant = schrijf { $text } als dat het pad is dat je bedoelt

star_group_first_summary = De groep `*` staat boven een groep met een naam
star_group_first_explanation = Volgens de standaard maakt de volgorde niet uit, en de grote zoekmachines zien dat ook zo. Een eenvoudige crawler neemt mogelijk de eerste groep die past, en komt dan nooit bij zijn eigen groep.
star_group_first_finding = een eenvoudige crawler stopt bij deze groep voor iedereen, dus { $crawler } leest de eigen groep hieronder misschien nooit
star_group_first_help = zet de groep `*` onder de groepen met een naam
star_group_first_help_end_group = zet eerst een lege `Disallow:` onder regel { $line }, als afsluiting van de laatste groep die een crawler bij naam noemt; verplaats daarna de groep `*` naar onder die groep

stray_line_summary = Een regel die geen opdracht en ook geen commentaar is
stray_line_explanation = Crawlers slaan zo'n regel over. Vaak is het de rest van de regel erboven, die door een editor of een e-mail is afgebroken en nu leeg of te kort is. De correctie voegt de twee samen als er niets anders bedoeld kan zijn.
stray_line_remark = dit lijkt een toelichting, maar Google leest het als een { $key }-regel
stray_line_help_name_crawler = schrijf `User-agent:` en de naam van de crawler waarvoor de instructies eronder bedoeld zijn
stray_line_wrapped = dit is de rest van regel { $line }, maar crawlers slaan het over, omdat het op een aparte regel staat
stray_line_help_join = voeg dit samen met de regel erboven: { $text }
stray_line_help_join_or = voeg dit samen met de regel erboven als het de rest van die regel is: { $text }; zo niet: { $otherwise }
stray_line_name = crawlers slaan deze naam over, omdat er niets voor staat dat zegt waarvoor hij dient
stray_line_path = crawlers slaan dit pad over, omdat er niets voor staat dat zegt waarvoor het dient
stray_line_help_sitemap_path = als het een sitemap is, schrijf dan `Sitemap:` en de volledige URL op één regel; verwijder het anders
stray_line_help_path = zet er `Disallow:` of `Allow:` voor, op dezelfde regel
stray_line_url = crawlers slaan deze URL over, omdat er niets voor staat dat zegt waarvoor hij dient
stray_line_help_url = als het een sitemap is, zet er dan `Sitemap:` voor, op dezelfde regel
stray_line_other = crawlers begrijpen deze regel niet en slaan hem over
stray_line_help_comment = begin de regel met `#` om er commentaar van te maken, of verwijder hem

too_large_summary = Het bestand of een regel overschrijdt de limiet van een zoekmachine
too_large_explanation = Crawlers lezen de eerste 512.000 bytes, en Yandex negeert een groter bestand helemaal. Google kapt een regel af na 16.663 bytes. Yandex meldt een fout bij meer dan 2.048 instructies, of bij een instructie van meer dan 1.024 tekens; die twee zijn hier waarschuwingen. Vervang lange lijsten door het gemeenschappelijke begin van de paden of door jokertekens.
too_large_file = het bestand is groter dan 512.000 bytes: Google stopt met lezen op regel { $line }, en Yandex negeert het hele bestand
too_large_help_file = maak het korter: vervang elke lange lijst door de map of het patroon waar alleen die URL's onder vallen
too_large_line_for_google = Google leest alleen de eerste 16.663 bytes van deze regel
too_large_rule_for_yandex = Yandex meldt een fout bij een instructie van meer dan 1.024 tekens
too_large_help_rule = een instructie heeft alleen het begin van een URL nodig; kort de URL in, maar laat genoeg staan om hem van de URL's van andere pagina's te onderscheiden
too_large_rule_count = Yandex meldt een fout bij meer dan 2.048 instructies, en dit is instructie 2.049
too_large_help_rule_count = vervang elke lange lijst door de map of het patroon waar alleen die URL's onder vallen

truncated_agent_summary = Een naam die Google inkort tot die van een andere crawler
truncated_agent_explanation = De parser van Google, die ook andere crawlers gebruiken, leest een naam alleen tot de eerste spatie, het eerste cijfer of de eerste punt. kapu meldt dit alleen als wat overblijft een bekende crawler is, of een andere naam in het bestand.
truncated_agent_finding = Google leest deze naam als { $token }, dus de groep geldt voor die crawler
truncated_agent_help = schrijf de exacte naam van de crawler

unknown_directive_summary = Een woord vóór de dubbele punt dat crawlers niet kennen
unknown_directive_explanation = Het bestand is nog steeds geldig, maar de grote crawlers slaan de regel over. Dat geldt ook voor Host, waar Yandex in 2018 mee is gestopt.
unknown_directive_host = Host werd alleen door Yandex gelezen, en Yandex is daar in 2018 mee gestopt
unknown_directive_help_host = verwijder de regel, en stuur andere hosts met een 301-redirect door naar de hoofdhost
unknown_directive_finding = de grote crawlers kennen { $word } niet en slaan deze regel over
unknown_directive_help = verwijder de regel, tenzij je een crawler kent die hem leest

unreachable_sitemap_summary = Een sitemap op een host die geen enkele crawler kan bereiken
unreachable_sitemap_explanation = Een site die met de ontwikkelinstellingen is gebouwd, verwijst vaak naar een sitemap op `localhost`, een privé-IP-adres of een interne naam. Daar kunnen zoekmachines hem niet ophalen. kapu gaat alleen op de naam af. `example.com` en `.example` worden niet gemeld, en `.test` met gewoon `https://` ook niet, omdat handleidingen die namen gebruiken in plaats van een echte site.
unreachable_sitemap_own_computer = zoekmachines kunnen deze sitemap niet ophalen, omdat { $host } een adres is dat alleen op je eigen computer werkt
unreachable_sitemap_private_network = zoekmachines kunnen deze sitemap niet ophalen, omdat { $host } alleen binnen een privénetwerk werkt
unreachable_sitemap_no_such_host = zoekmachines kunnen deze sitemap niet ophalen, omdat { $host } niet de naam van een site op internet is
unreachable_sitemap_placeholder = { $host } lijkt een voorbeeldnaam, dus zoekmachines zullen je sitemap daar niet vinden
unreachable_sitemap_malformed = zoekmachines kunnen deze sitemap niet ophalen, omdat de host of de poort ongeldig is
unreachable_sitemap_help = schrijf het openbare adres van je site; als een programma dit bestand maakt, stel de URL van de site dan daar in

unrendered_template_summary = Templatecode of front matter die in het bestand is blijven staan
unrendered_template_explanation = Een sitegenerator of server had deze code moeten vervangen, maar crawlers krijgen de code zoals die er staat. Een sitemap wordt dan niet gevonden, een instructie blokkeert niets, en de regels onder een voorwaarde tellen altijd mee. Deze bevinding komt in de plaats van de bevindingen die de code veroorzaakt. Een instructie die voor kapotte links bedoeld lijkt, zoals `Disallow: /*{"{{"}`, meldt kapu niet; bij andere instructies onderdruk je de bevinding met `# kapu: ignore[unrendered-template]`.
unrendered_template_value = de templatecode { $text } is nooit vervangen, dus crawlers zien die als gewone tekst
unrendered_template_comment = de templatecode { $text } is nooit vervangen; crawlers zien de `#` erin als commentaar en volgen wat er van de regel overblijft
unrendered_template_control = de templatecode { $text } is nooit uitgevoerd, dus crawlers volgen alle regels eromheen, wat de voorwaarde ook zegt
unrendered_template_help = laat de server het bestand sturen dat door de template wordt gemaakt, of schrijf met de hand uit wat hier moet staan
unrendered_template_front_matter = deze front matter, die eindigt op regel { $last }, is bedoeld voor een sitegenerator en hoort niet bij crawlers terecht te komen
unrendered_template_help_front_matter = bied het bestand aan dat de generator maakt, of verwijder deze regels

## logs.ftl

logs_title = Rapport over het crawllogboek
logs_heading_conclusions = Wat het logboek laat zien
logs_heading_warnings = Waardoor dit mogelijk niet klopt
logs_heading_reading = Hoe het logboek is gelezen
logs_see_reading = Bekijk hoe het logboek is gelezen, en wat niet is gecontroleerd.

logs_headline = { $visits }.
logs_headline_of_day = { $visits }, op { $day }.
logs_headline_of_days = { $visits }, van { $first } tot en met { $last }.
logs_requests_by_crawlers =
    { $requests ->
        [one] { $requests } verzoek
       *[other] { $requests } verzoeken
    } van { $crawlers ->
        [one] { $crawlers } crawler
       *[other] { $crawlers } crawlers
    }

logs_much_unread = Dit rapport laat { $number } van de { $lines } regels van het logboek weg, omdat die niet konden worden gelezen.
logs_absent = Dit rapport bevat geen verzoeken van { $agents }.
logs_no_crawler_came = Dit rapport bevat geen verzoeken van crawlers.
logs_no_chosen_crawler_came = Dit rapport bevat geen verzoeken van de gekozen crawlers.
logs_all_left_out = Geen enkele regel van het logboek hoort bij de gekozen periode en host.
logs_engine_failures = { $agent } werd bij { $number } van de { $requests } verzoeken geweigerd of kreeg een serverfout. Een zoekmachine crawlt dan minder, en kan die pagina's uit de zoekresultaten halen.
logs_engine_without_robots_txt =
    { $agent } kon robots.txt bij { $requests ->
        [one] { $requests } verzoek
       *[other] { $requests } verzoeken
    } niet ophalen. Na een serverfout op dat bestand kan een zoekmachine stoppen met het crawlen van de hele site.
logs_engine_errors = { $agent } kreeg een fout bij { $number } van de { $requests } verzoeken.
logs_more_engines = De server heeft ook { $agents } geweigerd.
logs_no_engine = Dit rapport bevat geen verzoeken van zoekmachines.
logs_violator =
    { $agent } deed { $requests ->
        [one] { $requests } verzoek dat
       *[other] { $requests } verzoeken die
    } robots.txt aan deze crawler verbiedt. De server heeft er { $served } doorgelaten en { $refused } geweigerd.
logs_none_served_since = Het laatste doorgelaten verzoek was op { $time } UTC, en latere verzoeken zijn geweigerd.
logs_none_refused_since = Het laatste geweigerde verzoek was op { $time } UTC, en latere verzoeken zijn doorgelaten, dus mogelijk werkt een blokkade niet meer.
logs_could_not_read_file = { $agent } kon robots.txt niet altijd ophalen, en kent de instructies dus mogelijk niet.
logs_maybe_own_tool = Zoek uit wat deze crawler is voordat je hem blokkeert: misschien werkt hij voor jou of voor je bezoekers.
logs_engine_maybe_forged = Controleer de IP-adressen van deze crawler voordat je hem blokkeert: anderen gebruiken vaak de naam van een zoekmachine.
logs_engine_maybe_old = Controleer of de instructie nieuwer is dan deze verzoeken, voordat je een zoekmachine blokkeert.
logs_more_violators = Er zijn ook verboden URL's opgevraagd door { $agents }.
logs_no_violations = Geen enkele crawler in dit rapport heeft een URL opgevraagd die robots.txt aan die crawler verbiedt.
logs_no_robots = Er is geen robots.txt opgegeven, dus er is niet naar overtredingen gezocht.
logs_see_warnings = Maar niet alles kon worden gecontroleerd; zie de waarschuwingen.
logs_block_works =
    De blokkade van { $agents } werkt. De server heeft { $requests ->
        [one] het enige verboden verzoek
       *[other] alle { $requests } verboden verzoeken
    } geweigerd.
logs_engine_blocked = De server heeft elk verboden verzoek van { $agents } geweigerd. Controleer of je een zoekmachine echt bij die URL's weg wilt houden.
logs_always_refused = De server heeft elke pagina geweigerd aan { $agents }.
logs_partly_refused = De server heeft { $refused } van de { $requests } verzoeken van { $agent } geweigerd, en er { $served } doorgelaten.
logs_impostors =
    Nepcrawlers deden { $requests ->
        [one] { $requests } verzoek
       *[other] { $requests } verzoeken
    } onder de naam van { $agents }. Ze worden apart geteld.
logs_impostors_violations = Bij { $number } daarvan ging het om verboden URL's, en de server heeft er { $served } doorgelaten.
logs_never_crawled =
    Van de { $total } URL's in de sitemap { $number ->
        [one] is er { $number }
       *[other] zijn er { $number }
    } in de periode van dit rapport door geen enkele crawler opgehaald.
logs_never_crawled_by = { $agent } heeft in de periode van dit rapport { $number } van de { $total } URL's in de sitemap niet opgehaald.
logs_all_crawled = Elke URL in de sitemap ({ $total } in totaal) is door minstens één crawler in dit rapport opgevraagd.
logs_draft_loses =
    Het concept zou { $requests ->
        [one] { $requests } verzoek van { $agents } blokkeren dat
       *[other] { $requests } verzoeken van { $agents } blokkeren die
    } het huidige bestand toestaat.
logs_purpose_shares = Van de verzoeken van crawlers is { $shares }.
logs_purpose_share = { $percent }% voor { $purpose }
logs_unknown_bots = onbekende doelen
logs_hint_enforce = Wil je verboden verzoeken op je server weigeren? { $command } zet robots.txt om in regels voor nginx, Apache of Caddy.

logs_unparsed = Bij { $number } van de { $lines } regels is het lezen mislukt. Zulke regels zijn mogelijk afgebroken, of gaan over iets anders.
logs_unread_line = Dit kon niet worden gelezen: { $line }
logs_unread_log = Geen enkele regel van { $log } was bruikbaar.
logs_cut_off = { $log } is afgebroken. De regels tot dat punt tellen mee.
logs_without_user_agent =
    { $number ->
        [one] { $number } van de { $lines } regels heeft geen User-Agent-veld, dus de afzender is niet bekend.
       *[other] { $number } van de { $lines } regels hebben geen User-Agent-veld, dus de afzenders zijn niet bekend.
    }
logs_blank_user_agent =
    { $number ->
        [one] { $number } van de { $lines } regels heeft
       *[other] { $number } van de { $lines } regels hebben
    } een lege of verborgen User-Agent. Als een proxy die header weglaat, ontbreken er crawlers in dit rapport.
logs_without_time =
    { $number ->
        [one] { $number } van de { $lines } regels heeft
       *[other] { $number } van de { $lines } regels hebben
    } geen tijdstip dat kapu kan lezen, dus de cijfers per dag en per minuut zijn te laag.
logs_without_time_counted =
    { $number ->
        [one] { $number } van de { $lines } regels heeft geen tijdstip, en telt
       *[other] { $number } van de { $lines } regels hebben geen tijdstip, en tellen
    } mee ondanks de gekozen datum.
logs_without_host =
    { $number ->
        [one] { $number } van de { $lines } regels noemt geen host, en telt
       *[other] { $number } van de { $lines } regels noemen geen host, en tellen
    } mee ondanks de gekozen host.
logs_without_path =
    In het logboek ontbreekt het pad bij { $requests ->
        [one] { $requests } verzoek
       *[other] { $requests } verzoeken
    } van crawlers, dus kapu kan niet zien wat er is opgevraagd.
logs_without_status =
    In het logboek ontbreekt de status bij { $requests ->
        [one] { $requests } verzoek
       *[other] { $requests } verzoeken
    } van crawlers, dus kapu kan niet zien wat ze hebben gekregen.
logs_several_hosts = Het logboek bevat verzoeken voor { $hosts }, en die worden allemaal als één site geteld.
logs_control_token = { $agent } regelt alleen hoe pagina's mogen worden gebruikt. Onder die naam wordt niets opgehaald, dus hij staat in geen enkel logboek.
logs_sitemap_unread =
    { $files ->
        [one] { $files } sitemap kon
       *[other] { $files } sitemaps konden
    } niet helemaal worden gelezen, dus er ontbreken URL's. { $cause }.
logs_sitemap_flawed = De sitemap heeft gebreken, dus sommige vermeldingen tellen mogelijk niet mee. Het eerste gebrek zit in { $flaw }.
logs_ranges_unused = Een lijst met IP-adressen is niet gebruikt, omdat geen enkele crawler of aanbieder van crawlers in het logboek { $name } heet.
logs_unverified =
    { $requests ->
        [one] { $requests } verzoek van { $agent } kon
       *[other] { $requests } verzoeken van { $agent } konden
    } niet worden gecontroleerd, omdat het logboek geen openbaar IP-adres geeft, of omdat het DNS geen uitsluitsel geeft. kapu telt zulke verzoeken als echt.
logs_impostors_forwarded =
    Een proxy met een openbaar IP-adres heeft mogelijk { $requests ->
        [one] { $requests } verzoek
       *[other] { $requests } verzoeken
    } onder de naam van { $agent } doorgegeven. kapu rekent zulke verzoeken tot die van nepcrawlers. Als die proxy je CDN is, zijn ze mogelijk echt.
logs_mostly_impostors = De meeste verzoeken onder de naam { $agent } kwamen niet van de IP-adressen van die crawler. Als de site achter een CDN staat, of als de lijst met IP-adressen oud is of bij een andere crawler hoort, zijn ze mogelijk echt.
logs_no_query = Geen enkele URL in het logboek heeft een query. Als de server geen query's logt, konden de instructies met `?` niet worden gecontroleerd.
logs_rewritten_urls = De meeste verzoeken zijn voor /index.php. Als de server URL's pas logt nadat ze zijn herschreven, kan kapu niet zien wat er is opgevraagd.
logs_captures_cut = HAProxy lijkt de User-Agent na { $bytes } bytes af te kappen, waardoor Googlebot en andere crawlers onzichtbaar blijven. Leg de header vast met `len 512`.
logs_table_is_approximate = Deze tabel had te veel items om te bewaren, dus er kunnen rijen ontbreken en aantallen kunnen te laag zijn.
logs_dns_given_up = De nameserver antwoordt niet, dus geen enkel IP-adres is in het DNS gecontroleerd.
logs_dns_failures =
    Het DNS gaf geen antwoord voor { $addresses ->
        [one] { $addresses } IP-adres
       *[other] { $addresses } IP-adressen
    }.
logs_dns_over_limit = Alleen de eerste { $addresses } IP-adressen zijn in het DNS gecontroleerd.

logs_hint_see = { $note } Zie { $flags }.

logs_formats = kapu las { $formats }.
logs_lines_in_format =
    { $lines ->
        [one] { $lines } regel
       *[other] { $lines } regels
    } in { $format }
logs_format_name =
    { $format ->
        [combined] het combined-formaat
        [common] het common-formaat
        [json] JSON
        [w3c] het W3C-formaat
        [csv] CSV
        [akamai] het formaat van Akamai
        [alb] het formaat van AWS Application Load Balancer (ALB)
        [azure] het formaat van Azure
        [caddy] het formaat van Caddy
        [cloudflare] het formaat van Cloudflare
        [cloudfront] het formaat van CloudFront
        [elb] het formaat van AWS Classic Load Balancer (ELB)
        [envoy] het formaat van Envoy
        [fastly] het formaat van Fastly
        [google-cloud] het formaat van Google Cloud
        [haproxy] het formaat van HAProxy
        [netlify] het formaat van Netlify
        [nginx-proxy-manager] het formaat van Nginx Proxy Manager
        [s3] het formaat van Amazon S3
        [traefik] het formaat van Traefik
        [vercel] het formaat van Vercel
       *[custom] het opgegeven formaat
    }
logs_format_in_wrapper =
    { $wrapper ->
        [docker] { $format } binnen regels van Docker
        [kubernetes] { $format } binnen regels van Kubernetes
        [syslog] { $format } binnen regels van syslog
        [json] { $format } binnen de JSON van een logverzamelaar
        [timestamp] { $format } met een tijdstip ervoor
       *[text] { $format } met andere tekst ervoor
    }
logs_addresses = Waar de IP-adressen van de crawlers vandaan komen: { $kinds }.
logs_address_kind =
    { $kind ->
        [connection] de verbinding
        [forwarded] een doorgegeven adres
        [private] alleen een privé-IP-adres
       *[missing] geen adres
    } ({ $requests ->
        [one] { $requests } verzoek
       *[other] { $requests } verzoeken
    })
logs_before_since =
    { $number ->
        [one] { $number } van de { $lines } regels is ouder dan de gekozen datum, en telt niet mee.
       *[other] { $number } van de { $lines } regels zijn ouder dan de gekozen datum, en tellen niet mee.
    }
logs_other_hosts =
    { $number ->
        [one] { $number } van de { $lines } regels is voor een andere host, en telt niet mee.
       *[other] { $number } van de { $lines } regels zijn voor andere hosts, en tellen niet mee.
    }
logs_other_crawlers =
    Het rapport laat { $requests ->
        [one] { $requests } verzoek
       *[other] { $requests } verzoeken
    } weg van crawlers die niet zijn gekozen.
logs_repeated =
    { $number ->
        [one] { $number } van de { $lines } regels herhaalt een verzoek, en telt niet mee.
       *[other] { $number } van de { $lines } regels herhalen een verzoek, en tellen niet mee.
    }
logs_without_zone = Het logboek bevat tijden zonder tijdzone. Die worden als UTC gelezen.
logs_haproxy_guess = HAProxy logt headers zonder hun naam, dus kapu heeft ze aan hun vorm herkend.
logs_user_agent_guess = In sommige regels staat de User-Agent op een ongebruikelijke plek, dus kapu heeft die aan de vorm herkend.
logs_address_guess = Er zijn regels met een IP-adres na de User-Agent. kapu heeft dat opgevat als het adres van de bezoeker. Als het van je eigen server is, kloppen de controles van de IP-adressen niet.
logs_few_blank_user_agents =
    Het rapport laat { $requests ->
        [one] { $requests } verzoek
       *[other] { $requests } verzoeken
    } met een lege User-Agent weg.
logs_sitemap_hosts = De sitemap bevat URL's op meerdere hosts. Alleen hun paden worden met het logboek vergeleken.
logs_nobody_checked = Iedereen kan zich voor een crawler uitgeven, en er is geen enkel IP-adres gecontroleerd.
logs_some_checked = IP-adressen zijn alleen gecontroleerd voor { $agents }. Iedereen kan zich voor een van de andere crawlers uitgeven.
logs_judged_by_today = Oude verzoeken worden beoordeeld met de huidige robots.txt.
logs_some_approximate = Lijsten waar ‘bij benadering’ bij staat, hadden te veel items om te bewaren, dus hun aantallen kunnen te laag zijn. De totalen zijn exact.

logs_tile_lines = regels gelezen
logs_tile_unread = regels niet gelezen
logs_tile_requests = verzoeken van crawlers
logs_tile_crawlers = crawlers
logs_tile_violations = overtredingen
logs_tile_impostors = verzoeken van nepcrawlers

logs_chart_busiest = De actiefste crawlers
logs_chart_busiest_legend = Oranje: de crawler heeft iets opgevraagd wat voor hem verboden is.
logs_chart_days = Verzoeken van crawlers op de meest recente dagen

logs_table_purposes = Doelen
logs_table_crawlers = Crawlers
logs_table_impostors = Nepcrawlers
logs_table_violations = Overtredingen
logs_table_blocks = Werkt een blokkade?
logs_table_errors = URL's die fouten gaven
logs_table_sitemap = Hoeveel van de sitemap elke crawler heeft opgehaald
logs_table_never_crawled = URL's uit de sitemap die nooit zijn opgehaald
logs_table_urls = Meest opgehaalde URL's
logs_table_pace = Snelheid vergeleken met Crawl-delay
logs_table_draft = Wat het concept zou veranderen
logs_table_draft_urls = Meest bezochte URL's waarvoor het concept iets verandert
logs_table_hosts = Hosts
logs_table_folders = Mappen
logs_table_parameters = Queryparameters
logs_table_suggestions = Voorgestelde instructies
logs_table_rule_hits = Verzoeken voor de paden van elke instructie
logs_table_unused_rules = Instructies die bij geen enkel verzoek de doorslag gaven
logs_approximate = { $title } (bij benadering)

logs_remark_blocks = Geweigerd betekent 401, 403, 429 of 444, en doorgelaten betekent 2xx of 304. Verzoeken om robots.txt zijn weggelaten.
logs_remark_blocks_of_violations = Dit zijn de verzoeken die robots.txt verbiedt. Geweigerd betekent 401, 403, 429 of 444, en doorgelaten betekent 2xx of 304.
logs_remark_errors = Dit zijn { $listed } van de { $total } verzoeken die een fout kregen.
logs_remark_first = Dit zijn de eerste { $listed } van { $total }.
logs_remark_unused_rules = Geen enkele crawler in dit rapport heeft deze paden opgevraagd. Bij een Disallow is dat precies wat je wilt.
logs_more_rows = … en nog { $number }

logs_column_address = IP-adres
logs_column_becomes = wordt
logs_column_claims = noemt zich
logs_column_crawler = crawler
logs_column_crawlers = crawlers
logs_column_delay = wachttijd
logs_column_example = voorbeeld
logs_column_fetched = opgehaald
logs_column_folder = map
logs_column_gains = voortaan toegestaan
logs_column_host = host
logs_column_last_served = laatst doorgelaten (UTC)
logs_column_line = regel
logs_column_loses = voortaan geblokkeerd
logs_column_megabytes = MB
logs_column_minutes_too_fast = minuten met te hoog tempo
logs_column_never_fetched = nooit opgehaald
logs_column_other = overig
logs_column_parameter = parameter
logs_column_peak = piek per minuut
logs_column_per_day = per dag
logs_column_purpose = doel
logs_column_refused = geweigerd
logs_column_requests = verzoeken
logs_column_requests_saved = bespaarde verzoeken
logs_column_robots_txt = robots.txt
logs_column_rule = instructie
logs_column_served = doorgelaten
logs_column_status = status
logs_column_statuses = statussen
logs_column_url = URL
logs_column_violations = overtredingen

logs_impostors_of = nep-{ $agent }
logs_status_share = { $percent }% { $class }xx
logs_fetched = opgehaald
logs_not_fetched = niet gezien
logs_rule_at_line = regel { $line }: { $rule }
logs_other_rules = andere instructies
logs_seconds = { $seconds } s
logs_ignores_delay = leest de regel niet
logs_allowed = toegestaan
logs_blocked = geblokkeerd

## noindex.ftl

noindex_visible = robots.txt zit niet in de weg: zoekmachines mogen al deze URL's ophalen.
noindex_visible_to = robots.txt zit niet in de weg: al deze URL's mogen worden opgehaald door { $agents }.
noindex_blocked =
    { $number ->
        [one] De noindex zal niet overal worden gezien: een instructie in robots.txt zit in de weg. Voeg eerst de noindex toe en wijzig daarna die instructie.
       *[other] De noindex zal niet overal worden gezien: { $number } instructies in robots.txt zitten in de weg. Voeg eerst de noindex toe en wijzig daarna die instructies.
    }
noindex_partly_blocked =
    { $number ->
        [one] Een instructie in robots.txt zou de noindex op sommige URL's verbergen, als je site zulke URL's heeft.
       *[other] { $number } instructies in robots.txt zouden de noindex op sommige URL's verbergen, als je site zulke URL's heeft.
    }
noindex_may_be_more = Het bestand is te ingewikkeld om ze allemaal te vinden.
noindex_undecided = De robots.txt is te ingewikkeld om te zeggen of crawlers de noindex kunnen zien.
noindex_unchecked = Je robots.txt is niet gecontroleerd. Crawlers zien een noindex alleen op pagina's die ze volgens dat bestand mogen ophalen.
noindex_hint_check = { $what } { $flag } controleert dat.

noindex_obstacle = regel { $line } ({ $rule }) houdt { $agents } weg van URL's zoals { $url }
noindex_more_obstacles =
    { $number ->
        [one] hetzelfde geldt voor regel { $lines }
       *[other] hetzelfde geldt voor regels { $lines }
    }
noindex_help_remove = verwijder regel { $line }
noindex_help_replace = vervang regel { $line } door { $rule }
noindex_help_allow = voeg { $allows } toe onder regel { $line }. Als je de regel verwijdert, worden ook andere URL's toegestaan, zoals { $url }
noindex_help_remove_broad = { $remove }, maar let op: daarmee sta je ook andere URL's toe, zoals { $url }
noindex_help_if_they_exist = als je site zulke URL's niet heeft, verander dan niets. Anders: { $help }

noindex_note_platforms = in WordPress en Blogger kun je één pagina in plaats hiervan ook met een instelling een noindex geven
noindex_hint_platforms = { $what }; { $flag } vertelt waar je die vindt
noindex_note_head = zet de tag binnen `<head>`, en alleen op de pagina's die uit de zoekresultaten moeten blijven
noindex_note_wordpress = in WordPress heb je voor een noindex op één pagina een SEO-plugin nodig. Bewerk het bericht of de pagina. Met Yoast SEO: open Geavanceerd (Advanced) en kies Nee (No) bij "Allow search engines to show this content in search results?". Met Rank Math: open Geavanceerd (Advanced) en vink No Index aan
noindex_note_blogger = open in Blogger Instellingen (Settings), ga naar Crawlers en indexering (Crawlers and indexing) en zet "Enable custom robots header tags" aan. Bewerk daarna de post of de pagina, open daar Custom robots tags en zet noindex aan

noindex_comment_nginx =
    Zet deze regels in het server-blok van de site, boven elke rewrite of return.
    nginx gebruikt alleen de add_header-regels van het binnenste blok waarin die staan. Herhaal deze add_header
    dus in elke location met een eigen add_header, en kopieer eventuele add_header-regels van het http-blok naar dit blok.
noindex_comment_apache =
    Zet deze regels in de .htaccess van de hoofdmap van de site, of in de virtual host ervan.
    Ze hebben mod_headers nodig.
noindex_comment_caddy = Zet deze regels in het blok van de site in de Caddyfile.
noindex_comment_headers =
    Zet deze regels in het bestand _headers, in de map die je publiceert.
    Ze gelden voor statische bestanden, niet voor pagina's die door een functie worden gemaakt.

noindex_warning_other_pages = { $pattern } verbergt ook URL's zoals { $url }. Geef { $exact } op voor die ene pagina
noindex_warning_each_needs_the_tag = { $pattern } staat voor elke URL die zo begint. Sta ze alleen allemaal toe als elke URL een pagina met de tag is. Geef { $exact } op voor die ene pagina
noindex_note_queries = { $pattern } geldt niet voor URL's waar nog parameters achter staan. Voeg { $with_query } toe om ook die mee te nemen
noindex_note_headers_match_more = een regel in `_headers` geldt voor iets meer URL's dan een patroon: Netlify en Cloudflare Pages negeren allebei parameters, en Netlify negeert ook een slash aan het einde en het verschil tussen hoofdletters en kleine letters
noindex_warning_whole_site = { $pattern } staat voor elke pagina, dus dit haalt de hele site uit de zoekresultaten. Geef `/$` op voor alleen de homepage
noindex_warning_no_head = een tag kan { $pattern } niet verbergen, omdat alleen een webpagina een tag kan bevatten. Laat in plaats daarvan de server de header meesturen
noindex_warning_html_ending = Cloudflare Pages biedt pagina's aan zonder `.html`, en dan vallen ze niet onder { $pattern }. Geef het adres ook zonder die extensie op

noindex_warning_only_for = deze noindex is alleen voor { $agents }, dus andere zoekmachines kunnen de pagina's nog steeds tonen
noindex_warning_name_unconfirmed = kapu kan niet bevestigen dat een noindex onder deze naam wordt nageleefd door { $agents }
noindex_warning_no_search_engine = noindex is voor zoekresultaten, en betekent mogelijk niets voor { $agents }. Wil je crawlen of AI-training stoppen, blokkeer de crawler dan in robots.txt
noindex_warning_names_joined = deze hostingproviders voegen de waarden samen tot één header, waarin zoekmachines de tweede naam mogelijk niet vinden

noindex_refusal_no_patterns = er zijn geen paden opgegeven; noem er minstens één
noindex_refusal_too_long = dit is te lang voor de configuratie van een server; geef alleen het begin op
noindex_refusal_query = `_headers` kan niet kijken naar wat er na een `?` komt; zet in plaats daarvan een metatag op die pagina's
noindex_refusal_wildcards = `_headers` accepteert maar één `*` in een pad; geef voor elke map een patroon op
noindex_refusal_open_end = `_headers` accepteert maar één `*` in een pad, en hier is een tweede nodig voor het einde; geef { $pattern } op als de URL's daar eindigen
noindex_refusal_special_text = `_headers` heeft geen veilige manier om { $text } te herkennen; geef een korter patroon op waar dat niet in staat
noindex_refusal_too_many = `_headers` accepteert maximaal { $max } paden; gebruik één patroon voor een hele map

## page.ftl

open_too_large = Dit bestand is groter dan { $mebibytes } MiB, en crawlers lezen alleen de eerste 500 KiB van een robots.txt. Controleer of je het juiste bestand hebt gekozen.
open_binary = Dit is geen tekstbestand. Misschien is het een Word-document, een afbeelding of een zipbestand. Een robots.txt moet platte tekst zijn.
open_lines =
    { $number ->
        [one] regel { $lines }
       *[other] regels { $lines }
    }
open_was_utf16 = Dit bestand was opgeslagen als UTF-16, en in zo'n bestand ziet Google geen instructies. Je kopie hier wordt opgeslagen als UTF-8, dat alle crawlers kunnen lezen. De instructies gaan voor Google werken zodra je de kopie publiceert, dus lees ze eerst.
open_was_damaged = Dit bestand bevat enkele tekens die geen geldige UTF-8 zijn. UTF-8 is de codering die crawlers verwachten.
open_was_other_encoding = Dit bestand was niet opgeslagen als UTF-8, de codering die crawlers verwachten. Het lijkt { $encoding } te zijn. Je kopie hier wordt opgeslagen als UTF-8.
open_comments_change = Bij het opslaan verandert alleen commentaar, op { $lines }. Crawlers slaan commentaar over, dus de instructies werken zoals eerst.
open_directives_change = Bij het opslaan veranderen de speciale tekens op { $lines }. In het origineel lezen crawlers die mogelijk verkeerd, en een instructie daar kan na het opslaan voor andere adressen gelden. Controleer ze voordat je publiceert.
open_comments_change_too = Er verandert ook commentaar, op { $lines }.
open_characters_lost = Wat niet kon worden gelezen, wordt getoond als { "\uFFFD" }, op { $lines }. Typ die tekens opnieuw.

overview_yes = Ja
overview_no = Nee
overview_undecided = Niet zeker

overview_except_paths =
    { $number ->
        [one] Ja, behalve { $number } pad
       *[other] Ja, behalve { $number } paden
    }
overview_except_some_paths = Ja, behalve sommige paden
overview_google_open = Volgens dit bestand mag Google elke pagina bezoeken.
overview_google_limited = Volgens dit bestand mag Google je homepage bezoeken, en elke pagina die niet door een instructie wordt geblokkeerd.
overview_smaller_engines_blocked = Het sluit { $agents } buiten.
overview_google_blocked =
    { $standing ->
        [closed] Nee
        [mostly-closed] Alleen sommige delen
       *[home-page-blocked] Niet de homepage
    }
overview_google_blocked_detail =
    { $standing ->
        [closed] Dit bestand blokkeert de hele site voor Google. Je pagina's zullen uit de zoekresultaten van Google verdwijnen, of zonder beschrijving worden getoond.
        [mostly-closed] Dit bestand blokkeert de site voor Google, met enkele uitzonderingen. Alle andere pagina's zullen uit de zoekresultaten van Google verdwijnen, of zonder beschrijving worden getoond.
       *[home-page-blocked] Dit bestand blokkeert je homepage voor Google. Die pagina zal uit de zoekresultaten van Google verdwijnen, of zonder beschrijving worden getoond.
    }
overview_posts_blocked = Je berichten misschien niet
overview_posts_blocked_detail = Regel { $line } blokkeert adressen zoals { $path }, en veel sites gebruiken zulke adressen voor hun berichten. Test een paar van je eigen pagina's.
overview_bing_blocked = Ja, maar Bing is geblokkeerd
overview_bing_blocked_detail =
    { $standing ->
        [closed] Google mag de site bezoeken, maar dit bestand blokkeert de hele site voor Bing.
        [mostly-closed] Google mag de site bezoeken, maar dit bestand blokkeert het grootste deel van de site voor Bing.
       *[home-page-blocked] Google mag de site bezoeken, maar dit bestand blokkeert je homepage voor Bing.
    }
overview_others_blocked_too = Het sluit ook de zoekmachines buiten die er niet in worden genoemd.
overview_others_blocked = Ja, maar andere zijn geblokkeerd
overview_others_blocked_detail =
    { $standing ->
        [closed] Google en Bing mogen de site bezoeken, maar dit bestand blokkeert de hele site voor zoekmachines die er niet in worden genoemd.
        [mostly-closed] Google en Bing mogen de site bezoeken, maar dit bestand blokkeert het grootste deel van de site voor zoekmachines die er niet in worden genoemd.
       *[home-page-blocked] Google en Bing mogen de site bezoeken, maar dit bestand blokkeert je homepage voor zoekmachines die er niet in worden genoemd.
    }
overview_check_the_file = Controleer eerst dit bestand
overview_wrong_kind = Dit is geen gewone robots.txt, dus Google vindt er mogelijk geen instructies in. Als je iets verkeerds hebt geplakt of geopend, kan je echte bestand een ander antwoord geven.
overview_oversize = Dit bestand is te groot, dus Google leest alleen de eerste 500 KiB. De instructies daarna doen niets.
overview_search_undecided = Dit bestand is te ingewikkeld om dat te zeggen. Test je belangrijke pagina's een voor een.

overview_ai_all_detail = Dit bestand laat alle { $total } bekende crawlers voor AI-training toe: { $agents }. Dat is jouw keuze, en geen fout.
overview_ai_some = Sommige wel
overview_ai_some_detail = Dit bestand sluit { $shut_out } van de { $total } bekende crawlers voor AI-training buiten. Het laat { $agents } nog wel toe.
overview_ai_parts = Alleen op sommige delen
overview_ai_parts_detail = Dit bestand blokkeert de site voor AI-trainingscrawlers, maar laat sommige delen open voor { $agents }.
overview_ai_none_detail = Dit bestand zegt tegen alle { $total } bekende crawlers voor AI-training dat ze weg moeten blijven. Dat is alleen een verzoek, en sommige crawlers negeren het.
overview_ai_undecided = Dit bestand is te ingewikkeld om dat voor elke crawler te zeggen.

overview_mistakes =
    { $number ->
        [one] { $number } fout
       *[other] { $number } fouten
    }
overview_mistakes_wrong_kind = Dit is geen gewone robots.txt. Misschien is het een webpagina, een foutmelding of een bestand dat in de verkeerde indeling is opgeslagen.
overview_mistakes_oversize = Dit bestand is groter dan de 500 KiB die crawlers lezen. Maak het korter.
overview_errors_detail =
    { $number ->
        [one] { $number } fout is ernstig: crawlers zullen niet doen wat er in het bestand lijkt te staan.
       *[other] { $number } fouten zijn ernstig: crawlers zullen niet doen wat er in het bestand lijkt te staan.
    }
overview_warnings_detail =
    { $number ->
        [one] Eén ding in dit bestand doet mogelijk niet wat je wilt.
       *[other] Sommige dingen in dit bestand doen mogelijk niet wat je wilt.
    }
overview_no_mistakes = Geen fouten
overview_no_mistakes_detail =
    { $notes ->
        [0] Er zijn geen fouten gevonden in dit bestand.
        [one] Er zijn geen fouten gevonden. Er is { $notes } opmerking die je misschien wilt lezen.
       *[other] Er zijn geen fouten gevonden. Er zijn { $notes } opmerkingen die je misschien wilt lezen.
    }

review_harm_closed = Dit blokkeert de hele site voor { $who }.
review_harm_mostly_closed = Dit blokkeert het grootste deel van de site voor { $who }.
review_harm_result =
    { $number ->
        [one] De geblokkeerde pagina's zullen uit de resultaten van die zoekmachine verdwijnen.
       *[other] De geblokkeerde pagina's zullen uit hun zoekresultaten verdwijnen.
    }
review_harm_home_page = Dit blokkeert je homepage voor { $who }. Die pagina zal uit de zoekresultaten verdwijnen, of zonder beschrijving worden getoond.
review_harm_posts = Dit blokkeert adressen zoals { $path } voor Google. Als je berichten zulke adressen hebben, zullen ze uit de zoekresultaten van Google verdwijnen.
review_harm_undecided = Deze bestanden zijn te ingewikkeld om helemaal te vergelijken, dus deze wijziging blokkeert voor Google Zoeken mogelijk pagina's die hier niet worden genoemd. Test eerst je belangrijke pagina's.
review_unnamed_engines = alle zoekmachines die niet in het bestand worden genoemd
review_other_engines = andere zoekmachines
review_other_crawlers =
    { $number ->
        [one] { $number } andere zoekcrawler
       *[other] { $number } andere zoekcrawlers
    }

live_file = het bestand op je site
live_draft = je concept
live_identical = Je concept staat online. Het bestand op je site is hetzelfde.
live_equivalent = Het bestand op je site is anders geschreven dan je concept, maar het vertelt crawlers hetzelfde.
live_absent = Je concept staat niet online. Je site heeft nog geen robots.txt.
live_unreadable = Je concept staat niet online. Wat je site geeft, is geen gewone robots.txt: misschien is het een webpagina, of een bestand dat in de verkeerde indeling is opgeslagen.
live_different = Je concept staat niet online. Het bestand op je site is anders.
live_other_settings = Je concept staat niet online. Het bestand op je site blokkeert dezelfde pagina's, maar de sitemaps of andere instellingen verschillen.
live_undecided = Het bestand op je site is niet hetzelfde als je concept. Ze zijn te ingewikkeld om te zeggen of crawlers ze op dezelfde manier behandelen.

change_empty = Typ eerst iets in het veld.
change_several_addresses = Typ één adres tegelijk, zonder spaties of komma's. Staat er in het adres zelf een spatie, vervang die dan door `%20`, en vervang een komma door `%2C`.
change_not_an_address = { $text } is geen adres op een site. Kopieer het adres uit je browser, of typ het zoals `/private/`, zonder aanhalingstekens, `*` of `$`.
change_path_on_server = { $text } lijkt een plek in het bestandsbeheer van je hostingprovider. Typ alleen wat in de browser na de naam van je site komt: `public_html/private` is daar `/private/`.
change_whole_site = { $text } betekent de hele site, en niet één map. Voeg de naam van de map toe, zoals in `/private/`. Wil je echt de hele site blokkeren, typ dan alleen `/`.
change_file_for_folder = { $text } lijkt een bestand, en geen map. Typ de map waarin het staat, of blokkeer het bestandstype. Is het echt een map, zet er dan `/` achter.
change_page_for_folder = { $text } is het adres van een pagina, en niet van een map. Typ alleen de map, zonder `?` of `#`, of blokkeer de parameter die na de `?` komt.
change_home_page_for_page = Dat is je homepage, en die hebben de meeste sites nodig in de zoekresultaten. Typ het hele adres van de pagina die je eruit wilt houden.
change_not_a_file_type = { $text } is geen bekend bestandstype. Typ het einde van de bestandsnaam met de punt erbij, zoals `.pdf` of `.jpg`.
change_too_many_file_types = Typ maximaal { $max } bestandstypen tegelijk.
change_several_parameters = Typ één parameter tegelijk, en alleen de naam, zoals `sort`.
change_not_a_parameter = { $text } is geen parameter. Typ de naam die tussen `?` en `=` staat. In `/shop?sort=price` is dat `sort`.
change_site_for_sitemap = { $text } is het adres van een site, en niet van de sitemap. Dat is vaak hetzelfde adres met `/sitemap.xml` erachter.

change_blocked_already = Er verandert niets, want het bestand blokkeert dit al.
change_open_already = Er verandert niets, want het bestand staat dit al toe. Crawlers die het bij naam buitensluit, blijven buitengesloten.
change_named_already = Er verandert niets, want het bestand noemt deze sitemap al.

change_note_host_dropped = Van { $url } wordt alleen { $path } gebruikt. Een instructie werkt alleen op de site waarop dit bestand staat, en niet op de subdomeinen ervan.
change_note_still_blocked = { $path } blijft geblokkeerd voor { $engine }, door { $rule } op regel { $line }.
change_note_ad_crawlers = Sommige crawlers die advertenties controleren, zoals AdsBot-Google, negeren instructies die voor iedereen zijn.
change_note_ad_crawlers_stay_out = Deze crawlers controleren advertenties en blijven geblokkeerd, omdat het bestand ze noemt: { $crawlers }. Als je advertenties toont of koopt, laat ze dan toe onder Crawlers.
change_note_folder_case = Hoofdletters maken verschil. Dit blokkeert { $folder } alleen als het precies zo is geschreven.
change_note_home_page_only = Dit staat alleen de homepage toe, en niet de pagina's eronder.
change_note_file_type_case = Hoofdletters maken verschil, dus dit blokkeert geen namen die eindigen op { $ending }. Als je site die heeft, voeg die extensie dan ook toe.
change_note_vital_file_type = Let op: misschien eindigen je pagina's op { $ending }, of hebben zoekmachines zulke bestanden nodig om je pagina's te vinden en te tonen.
change_note_vital_parameter = Let op: veel sites gebruiken { $name } bij pagina's, stijlen of scripts die zoekmachines nodig hebben. Test eerst je belangrijke pagina's.
change_note_any_value = Dit blokkeert { $name } met elke waarde, en niet alleen met { $value }.
hide_note_exact = Dit geldt precies voor { $path }, en niet voor dezelfde pagina met nog een `/` of `?` in het adres.

grid_unreadable_list = De lijst met URL's kan niet worden gelezen: { $what }.
grid_about_list = Over de lijst: { $what }.
grid_row_guess = Controleer deze rij: { $what }.
grid_several_hosts = Deze URL's staan op { $number } sites: { $hosts }. Hier worden ze allemaal met dit ene bestand beoordeeld, maar elke site en elk subdomein heeft een eigen robots.txt.
grid_rows_without_verdict =
    { $number ->
        [one] { $number } rij heeft geen antwoord. Een URL moet beginnen met `https://`, `http://` of `/`, en in dezelfde kolom staan als de andere.
       *[other] { $number } rijen hebben geen antwoord. Een URL moet beginnen met `https://`, `http://` of `/`, en in dezelfde kolom staan als de andere.
    }

## page_site.ftl

serve_too_large = Dat is meer dan kapu in één keer aankan: de limiet is { $mebibytes } MiB. Probeer een kleiner bestand of een kortere lijst.
serve_too_slow = Dit duurde langer dan een minuut, dus kapu is gestopt. Probeer het opnieuw, of probeer een kleiner bestand of een kortere lijst.
serve_started = Open dat adres in een browser. Met Ctrl-C stop je kapu.
serve_busy = kapu is bezig. Probeer het zo opnieuw.
serve_request_broke_off = De verbinding met kapu is verbroken. Probeer het opnieuw.
serve_work_failed = kapu kon dit niet afmaken, door een fout in kapu zelf. Dat zegt niets over je site.
serve_browser_not_opened = er kon geen browser worden geopend; open { $url } zelf in een browser

site_bad_address = Dat is geen webadres. Typ een adres zoals `example.com`, of kopieer het uit de adresbalk van je browser.
site_no_file = Deze site heeft geen robots.txt, dus crawlers mogen alles ophalen.
site_redirected = { $url } heeft een redirect naar { $target }, en crawlers volgen die.
site_file_too_large = { $url } is groter dan { $mebibytes } MiB, en dat is te groot om hier te laden. Google leest er alleen de eerste 500 KiB van.

site_not_read = kapu kon { $url } niet lezen: { $what }. { $advice }
site_trouble =
    { $trouble ->
        [local] de computer waarop kapu draait, kon geen verbinding maken
        [no-such-name] er is geen site met deze naam gevonden
        [connection-refused] de site weigert de verbinding
        [no-https] de site heeft geen werkende https
        [bad-certificate] het beveiligingscertificaat van de site is ongeldig
        [slow] de site deed er te lang over om te antwoorden
        [broken-body] het antwoord is afgebroken of was beschadigd
        [private-address] het adres hoort bij een privénetwerk
        [bad-redirect] er is een redirect naar iets wat geen webadres is
        [too-many-redirects] er zijn meer dan vijf redirects achter elkaar
        [challenge] een firewall antwoordt met een test voor bots
        [password] de site vraagt om een wachtwoord (HTTP 401)
        [forbidden] de site of de firewall ervan weigert kapu (HTTP 403)
        [too-many-requests] de site zegt dat er te veel verzoeken binnenkomen (HTTP 429)
        [server-error] de server geeft een fout (HTTP { $status })
        [other-status] de site antwoordt met HTTP { $status }
       *[no-answer] de site gaf geen antwoord
    }
site_trouble_advice =
    { $trouble ->
        [local] Controleer de internetverbinding van die computer en probeer het opnieuw. Dit zegt niets over de site.
        [no-such-name] Controleer de spelling van het adres.
        [connection-refused] Controleer het adres. Als de site geen https heeft, zet dan `http://` voor de naam.
        [no-https] Probeer `http://` voor de naam, in plaats van `https://`.
        [bad-certificate] Het is misschien verlopen, of voor een andere naam bedoeld. Probeer het adres met of zonder `www.`, of vraag je hostingprovider om het certificaat te vernieuwen.
        [private-address] Ook andere mensen kunnen deze kapu gebruiken, dus hij leest alleen openbare sites.
        [bad-redirect] Vraag je hostingprovider om de redirect te herstellen.
        [too-many-redirects] Google doet dan alsof er geen robots.txt is. Vraag je hostingprovider om de redirects te herstellen.
        [challenge] Google krijgt mogelijk een ander antwoord. Open dat adres in je browser en plak wat je daar vindt.
        [password] Crawlers hebben geen wachtwoord. Wil je het toch controleren, open dat adres dan in je browser en plak wat je daar vindt.
        [forbidden] Google krijgt mogelijk een ander antwoord. Open dat adres in je browser en plak wat je daar vindt.
        [too-many-requests] Probeer het over een paar minuten opnieuw. Als Google dit antwoord krijgt voor robots.txt, stopt het de eerste 12 uur met het crawlen van de site.
        [server-error] Als robots.txt zo'n fout geeft, stopt Google de eerste 12 uur met het crawlen van de site. Daarna gebruikt Google de laatste goede kopie, als die er is. Probeer het opnieuw, en neem contact op met je hostingprovider als de fout blijft.
        [other-status] Open dat adres in je browser. Als het daar werkt, plak dan wat je vindt.
       *[no-answer] Probeer het over een paar minuten opnieuw. Als de site ook in je browser niet opent, neem dan contact op met je hostingprovider.
    }
site_local_failure = De computer waarop kapu draait, kon voor sommige adressen geen verbinding maken, dus die zijn niet gecontroleerd. Dit zegt niets over de site.

indexing_question =
    { $question ->
        [fetch] Mag Google deze pagina ophalen?
        [index] Mag Google de pagina in de zoekresultaten tonen?
        [follow] Mag Google de links erop volgen?
        [render] Mag Google de stijlen, scripts en afbeeldingen laden?
       *[also] Geeft de pagina Google nog een andere opdracht?
    }
indexing_out_of_time = De tijd was om voordat kapu deze pagina helemaal had gecontroleerd, dus kapu kan niet zeggen of Google de pagina kan indexeren. Probeer het over een paar minuten opnieuw.
indexing_note_out_of_time = De tijd was om, dus kapu heeft deze pagina niet helemaal gecontroleerd.
indexing_rules_unread = kapu kan niet zeggen of Google deze pagina kan indexeren, omdat kapu de robots.txt van de site niet heeft gezien.
indexing_treated_differently = kapu kan niet zeggen of Google { $url } kan indexeren, omdat de site een ander antwoord geeft aan een bezoeker die zich Googlebot noemt. URL-inspectie (URL Inspection) in Google Search Console laat zien wat de echte Googlebot krijgt.
indexing_beyond_draft = Dit adres heeft een redirect naar { $url }. Dat adres heeft kapu beoordeeld met de robots.txt die daar online staat, en niet met je concept. Controleer dat adres om je concept te testen.
indexing_redirect_not_followed = kapu kan niet zeggen of Google deze pagina kan indexeren, omdat kapu het einde van de redirects niet heeft bereikt.
indexing_endless_redirects = Google kan deze pagina niet indexeren, omdat de redirects eindeloos doorgaan.
indexing_refused_advice = Google krijgt mogelijk een ander antwoord. URL-inspectie (URL Inspection) in Google Search Console laat zien wat Google krijgt.
indexing_reason_in_doubt = kapu zag niets wat het verbiedt, maar heeft niet genoeg gezien om het zeker te weten
indexing_reason_rules_unread = kapu kon de robots.txt van de site niet lezen
indexing_not_html = dit adres wordt niet als webpagina aangeboden, dus er is geen enkele tag in gelezen
indexing_not_html_help = open het in je browser; zie je je homepage niet, neem dan contact op met je hostingprovider
indexing_bing_noindex = een noindex houdt deze pagina uit Bing, maar niet uit Google
indexing_bing_noindex_help = als je de pagina in Bing wilt hebben, verwijder dan de tag of header waarin `bingbot` staat
indexing_finding_at = { $url }: { $what }

pasted_not_source = Dit is niet de hele broncode van een pagina. Open de pagina in je browser, klik erop met de rechtermuisknop en kies “Paginabron weergeven” (View page source). Selecteer daarna alles, kopieer het en plak het hier.
pasted_challenge = Dit is de broncode van een test waarmee een firewall op bots controleert, niet die van je pagina. Wacht tot je browser de pagina zelf toont, en kopieer de broncode opnieuw.
pasted_nothing_found = Niets in deze broncode houdt de pagina uit de zoekresultaten. De headers zijn niet bekeken, en ook daarin kan een noindex staan.
pasted_blocked = Google kan deze pagina niet lezen, omdat die wordt geblokkeerd door { $obstacle }.
pasted_noindex = Deze pagina vraagt Google met { $tag } om de pagina uit de zoekresultaten te houden.
pasted_refresh = Deze pagina stuurt bezoekers door naar { $url }, dus Google indexeert de pagina zelf waarschijnlijk niet.
pasted_canonical = Deze pagina noemt { $url } als hoofdadres (de canonieke URL), dus Google indexeert waarschijnlijk dat adres in plaats van deze pagina.
pasted_reason_allowed = robots.txt staat het toe
pasted_reason_no_address = kapu heeft het adres van de pagina nodig om dat te zeggen
pasted_reason_no_robots = kapu heeft de robots.txt van de site nodig om dat te zeggen
pasted_reason_tag = de pagina bevat { $tag }
pasted_reason_no_tag = geen enkele tag verbiedt het, maar de headers zijn niet bekeken
pasted_reason_refresh = de pagina stuurt met een meta refresh door naar { $url }
pasted_reason_canonical = de pagina noemt { $url } als canonieke URL
pasted_hidden_noindex = Google kan { $tag } niet zien, omdat robots.txt de pagina blokkeert. Het adres kan dus toch in de zoekresultaten verschijnen
pasted_hidden_noindex_help = wil je de pagina uit de zoekresultaten halen, sta de pagina dan toe in robots.txt en laat de noindex staan; wil je de pagina er juist in hebben, verwijder dan zowel de blokkering als de noindex
pasted_bing_noindex = { $tag } houdt deze pagina uit Bing, maar niet uit Google
pasted_bing_noindex_help = als je de pagina in Bing wilt hebben, verwijder dan die tag
pasted_garbled = in een robots-tag staat { $word }, en dat is geen opdracht die Google kent
pasted_garbled_help = controleer de spelling, als je wilt dat dit meetelt; de juiste schrijfwijzen zijn `noindex` en `nofollow`
pasted_canonical_in_doubt = deze pagina noemt { $url } als hoofdadres (de canonieke URL)
pasted_canonical_in_doubt_help = vergelijk het met de adresbalk van je browser; als ze verschillen, indexeert Google waarschijnlijk dat hoofdadres in plaats van deze pagina
pasted_note_headers = In de broncode zijn de headers en de status van de pagina niet te zien. Ook een `X-Robots-Tag`-header kan een pagina uit de zoekresultaten houden.
pasted_note_robots = kapu heeft niet gecontroleerd of robots.txt deze pagina blokkeert. Als dat zo is, ziet Google geen enkele tag van de pagina.

site_audit_page_limit = Kies het aantal pagina's, van 1 tot en met { $number }.
site_audit_too_many = kapu voert al { $number } audits uit. Stop er een, of probeer het over een paar minuten opnieuw.
site_audit_unknown = kapu heeft deze audit niet meer. Alleen de laatste paar worden bewaard, en alleen zolang kapu draait. Start een nieuwe audit.
site_audit_long_delay = Dit gaat langzaam, omdat robots.txt crawlers vraagt om { $seconds } seconden te wachten tussen pagina's. Je kunt op elk moment stoppen, en krijgt dan een rapport van wat er is gelezen.
site_audit_stopped = De audit is voortijdig gestopt, dus het rapport gaat alleen over de pagina's die zijn gelezen.
site_audit_failed = De audit heeft geen resultaat ({ $cause }). Controleer of het adres in je browser opent. Als dat zo is, wordt kapu mogelijk door een firewall geweigerd.

## scan.ftl

scan_summary =
    { $responses } in { $inputs ->
        [one] { $inputs } invoerbestand
       *[other] { $inputs } invoerbestanden
    }; { $damaged ->
        [one] { $damaged } beschadigd record
       *[other] { $damaged } beschadigde records
    } overgeslagen.
scan_responses =
    { $number ->
        [one] { $number } antwoord
       *[other] { $number } antwoorden
    }

scan_shares_title =
    { $number ->
        [one] Van { $number } gelezen robots.txt-bestand:
       *[other] Van de { $number } gelezen robots.txt-bestanden:
    }
scan_column_crawler = Crawler
scan_column_named = Genoemd
scan_column_all = Mag alles
scan_column_some = Een deel
scan_column_none = Niets
scan_column_exceptions = Uitzonderingen
scan_column_home_blocked = Geen homepage
scan_column_worse = Slechter af
scan_columns_explained = Uitzonderingen: de site is dicht, op enkele paden na (valt onder Een deel). Geen homepage: / is geblokkeerd. Slechter af: de crawler mag iets niet ophalen wat een niet-genoemde crawler wel mag.

scan_left_out_title = Niet in de percentages:
scan_left_out_revisits = herbezoeken: het bestand is hetzelfde als in een eerdere opname
scan_left_out_redirects = redirects
scan_left_out_missing = geen bestand (4xx)
scan_left_out_unreachable = onbereikbaar (5xx, 429 of geen antwoord)
scan_left_out_undecodable = inhoud die niet te decoderen is
scan_left_out_other_urls = andere URL's dan /robots.txt

scan_remark_revisits = In de percentages ontbreken de bestanden die niet zijn veranderd, dus haal ze niet aan voor de hele crawl.
scan_remark_upgraded = Bestanden die een eerdere versie heeft gescand: { $number }. Die liet herbezoeken weg, en de laatste drie kolommen tellen deze bestanden niet mee. Scan naar een nieuwe map om beide te krijgen.
scan_remark_lost_bytes = Bytes die niet konden worden gelezen: { $number }. Daarin, of in het ontbrekende einde van een bestand, kunnen veel meer records hebben gezeten dan als beschadigd zijn geteld.
scan_remark_undecided = Bestanden die te moeilijk waren om te beslissen, bij de crawler met de meeste: { $number }.
scan_remark_not_text = Bestanden die webpagina's of iets anders zijn, en tellen zoals crawlers ze lezen: { $number }.
scan_remark_truncated = Bestanden waarvan het einde ontbreekt: { $number }.
scan_remark_no_site = Bestanden die geen host noemen en dus bij geen site horen: { $number }.
scan_remark_sites = Dit zijn antwoorden, geen sites. Om sites te tellen, laad je { $file } in DuckDB en voer je { $query } uit.

scan_html_title = robots.txt-scan
scan_html_incomplete = Deze tabel is niet compleet. Invoerbestanden die niet konden worden gelezen: { $number }.
scan_html_remarks = Voordat je deze cijfers aanhaalt
scan_tile_responses = antwoorden
scan_tile_files = robots.txt-bestanden
scan_tile_revisits = herbezoeken
scan_tile_damaged = beschadigde records
scan_chart_none = Buitengesloten
scan_chart_exceptions = Dicht, met uitzonderingen
scan_chart_some = Sommige paden geblokkeerd
scan_chart_all = Alles toegestaan
scan_chart_undecided = Onbeslist
scan_chart_shut_out = { $share } buitengesloten

scan_resumed =
    { $number ->
        [one] een eerdere scan had al { $number } invoerbestand verwerkt
       *[other] een eerdere scan had al { $number } invoerbestanden verwerkt
    }
scan_resumed_within =
    { $number ->
        [one] een eerdere scan had al een deel van { $number } invoerbestand verwerkt
       *[other] een eerdere scan had al een deel van { $number } invoerbestanden verwerkt
    }
scan_failed =
    { $number ->
        [one] { $number } invoerbestand kon niet worden gelezen
       *[other] { $number } invoerbestanden konden niet worden gelezen
    }

scan_tries_again = voer hetzelfde commando opnieuw uit om het nog eens te proberen
scan_no_responses = de invoer bevat geen HTTP-antwoord, dus de tabel is leeg
scan_other_files = { $folder } bevat WARC-bestanden, dus de andere bestanden ({ $number }, zoals { $example }) worden overgeslagen
scan_taken_for_file = { $name } wordt als één robots.txt gelezen, al lijkt het daar niet op; als het een lijst is, geef die dan via een pipe door als `-`
scan_damaged_records = { $input }: overgeslagen beschadigde records: { $number }
scan_unreadable = kan { $input } niet lezen: { $cause }
scan_stretch_lost = { $input }: een deel is onleesbaar, of het einde ontbreekt; de records daar zijn verloren, en dat kunnen er veel zijn
scan_first_bad_row = { $input }: de eerste overgeslagen rij: { $cause }
scan_odd_bodies = geen enkele inhoud in { $input } heeft een User-agent-regel, dus elke site lijkt alles toe te staan; is dit de juiste kolom?
scan_status_assumed = { $input } bevat bestanden zonder `status`; elk daarvan telt als een bestand dat met een 200 kwam
scan_further_warnings = verdere waarschuwingen: { $number }

## sitemaps.ftl

sitemap_unreadable = { $cause }
sitemap_empty = het bestand is leeg
sitemap_not_text = het bestand is geen XML en ook geen tekst
sitemap_too_large = het bestand is groter dan { $mebibytes } MiB
sitemap_cut_off = het bestand is voor het einde afgebroken
sitemap_download_broke_off = de download is afgebroken, dus de rest ontbreekt: { $cause }
sitemap_read_in_part = het bestand is groter dan { $mebibytes } MiB, dus de rest is niet gelezen; splits het op
sitemap_too_many_entries = het bestand heeft meer dan { $number } vermeldingen, dus de rest is niet gelezen; splits het op
sitemap_entries_too_large = de vermeldingen nemen meer dan { $mebibytes } MiB geheugen in, dus de rest is niet gelezen; splits het bestand op
sitemap_line_too_long = een regel is langer dan { $mebibytes } MiB
sitemap_markup_too_long = een tag of een stuk tekst is langer dan { $mebibytes } MiB
sitemap_invalid_xml = de XML breekt af rond byte { $offset }: { $cause }
sitemap_defines_entities = het bestand definieert XML-entiteiten, en die heeft geen enkele sitemap nodig
sitemap_nested_too_deep = de elementen zijn meer dan { $depth } niveaus diep genest
sitemap_no_root = het bestand heeft geen root-element
sitemap_web_page = het is een webpagina, geen sitemap
sitemap_unknown_root = het root-element is { $tag }, dus het is geen sitemap
sitemap_no_full_url = het bestand bevat geen volledige URL, dus het is geen sitemap
sitemap_line_not_url = { $value } is geen volledige URL

sitemap_over_size_limit = het bestand is groter dan { $mebibytes } MiB, en dat verbiedt het protocol; splits het op
sitemap_over_entry_limit = het bestand heeft meer dan { $number } vermeldingen, en dat verbiedt het protocol; splits het op
sitemap_damaged_gzip = de gzip-gegevens zijn beschadigd, of er staat nog iets na het einde ervan
sitemap_no_entries = er staat geen enkele URL in
sitemap_wrong_namespace = de namespace is { $found }, maar moet precies { $expected } zijn; Google wijst elke andere af
sitemap_missing_namespace = het bestand heeft geen namespace, terwijl Google die vereist; voeg { $declaration } toe aan de eerste tag
sitemap_wrong_extension_namespace = de namespace van { $prefix } is { $found }, maar moet precies { $expected } zijn
sitemap_undeclared_prefix = het voorvoegsel { $prefix } wordt gebruikt zonder dat de namespace ervan is gedeclareerd; zoekmachines wijzen het bestand mogelijk af
sitemap_bare_ampersand = een losse `&` moet worden geschreven als `&amp;`; zoekmachines wijzen het bestand mogelijk af
sitemap_unclosed_entry = een { $tag } wordt nergens gesloten
sitemap_entry_without_url = een vermelding heeft geen { $tag }; zoekmachines wijzen het bestand mogelijk af
sitemap_too_many_items = een vermelding heeft meer dan { $number } afbeeldingen, video's of alternatieve versies, dus de rest wordt weggelaten
sitemap_second_loc = een vermelding heeft een tweede `<loc>`, en die wordt weggelaten
sitemap_loc_outside_entry = een `<loc>` staat buiten de vermeldingen, en wordt weggelaten
sitemap_invalid_date = een datum is ongeldig, en wordt weggelaten; schrijf die zoals 2026-01-31
sitemap_date_not_w3c = een `<lastmod>` is geen W3C-datum, en Google meldt die als ongeldig; schrijf 2026-01-31, of 2026-01-31T08:15:00+01:00 met de `T` en de tijdzone
sitemap_empty_date = een `<lastmod>` is leeg; zet er een datum in, of laat de tag weg
sitemap_url_too_long = een URL heeft { $length } tekens of meer, en dat verbiedt het protocol
sitemap_space_in_url = in een URL staat een spatie; schrijf die als %20, en vermeld elke URL apart
sitemap_skipped_not_full_url = { $url } is overgeslagen, want het is geen volledige URL
sitemap_skipped_undecodable = { $url } is overgeslagen vanwege een niet-gedefinieerde entiteit of een verkeerde codering
sitemap_skipped_control_character = { $url } is overgeslagen vanwege een regeleinde of een ander besturingsteken
sitemap_skipped_in_all = in totaal zijn { $number } vermeldingen overgeslagen
sitemap_too_many_sitemaps = de sitemapindexen gaan verder dan { $levels } niveaus of { $number } sitemaps, dus de rest is niet gelezen
sitemap_names_itself = het bestand verwijst naar zichzelf
sitemap_invalid_child_url = het bestand verwijst met een ongeldige URL naar een sitemap
sitemap_out_of_scope = het bestand mag alleen URL's onder { $scope } vermelden, maar bevat er { $number } daarbuiten, zoals { $example }

sitemap_none_named = { $file } noemt geen sitemap
sitemap_robots_txt_too_large = crawlers lezen alleen de eerste { $bytes } bytes, dus latere Sitemap-regels worden weggelaten
sitemap_give_own_address = geef het eigen adres van de sitemap op, vaak /sitemap.xml
sitemap_check_address = controleer het adres

sitemap_unnamed = de sitemap

## url_lists.ftl

urls_column = kolom { $number }
urls_column_with_heading = kolom { $number } ({ $heading })
urls_other_columns = alleen { $column } wordt gecontroleerd, en niet { $others }, waar mogelijk ook URL's in staan
urls_late_column = alleen { $column } wordt gecontroleerd, en niet { $other }, waar vanaf regel { $line } ook URL's in staan
urls_other_sheets = alleen het werkblad { $sheet } wordt gecontroleerd, en niet { $others }
urls_other_sheets_with_urls = alleen het werkblad { $sheet } wordt gecontroleerd, en niet { $others }; er staan ook URL's in { $missed }
urls_might_have_columns = elke regel bevat een { $delimiter } en wordt als één URL gelezen
urls_might_be_a_row = { $text } in regel { $line } wordt als één URL gelezen
urls_might_be_two = { $text } in regel { $line } bestaat mogelijk uit twee aan elkaar geplakte URL's, maar wordt als één URL gelezen
urls_title_with_url = regel { $line } staat boven de kolomkoppen en wordt als titel gezien, dus { $text } wordt niet gecontroleerd
urls_might_be_cut = regel { $line } heeft meer cellen dan de andere rijen, dus de URL { $url } is mogelijk afgekapt
urls_in_another_column = de URL van regel { $line } staat niet in { $column }, maar wordt toch gecontroleerd
urls_several_in_a_cell = in regel { $line } staan { $number } URL's bij elkaar, en die worden elk apart gecontroleerd
urls_inside_a_cell = een cel tussen aanhalingstekens in regel { $line } loopt door over regels met URL's, en die worden niet gecontroleerd
urls_lone_quote = de URL van regel { $line } heeft een los aanhalingsteken, en wordt zonder dat teken gecontroleerd
urls_guessed_encoding = de lijst is geen UTF-8, en wordt op de gok als { $encoding } gelezen; kijk na of { $url } in regel { $line } goed is gespeld
urls_lost_letter = { $url } in regel { $line } is door een verkeerde codering een letter kwijtgeraakt, dus het antwoord voor die URL klopt mogelijk niet
urls_more_warnings =
    { $number ->
        [one] nog { $number } soortgelijke waarschuwing wordt niet getoond
       *[other] nog { $number } soortgelijke waarschuwingen worden niet getoond
    }

urls_taken_as_host =
    { $verdict ->
        [allowed] { $text } kan een host of een pad zijn. Het wordt als host gelezen; gelezen als het pad { $path } zou het toegestaan zijn voor { $agent }. Zet er / of https:// voor om aan te geven wat je bedoelt.
       *[blocked] { $text } kan een host of een pad zijn. Het wordt als host gelezen; gelezen als het pad { $path } zou het geblokkeerd zijn voor { $agent }. Zet er / of https:// voor om aan te geven wat je bedoelt.
    }
urls_taken_as_path = { $text } kan een host of een pad zijn. Het wordt gelezen als het pad { $path }; als host zou het toegestaan zijn voor { $agent }. Zet er / of https:// voor om aan te geven wat je bedoelt.
urls_two_slashes_taken_as_path =
    { $verdict ->
        [allowed] { $text } wordt als pad gelezen, omdat het met / begint. Als { $url } zou het toegestaan zijn voor { $agent }.
       *[blocked] { $text } wordt als pad gelezen, omdat het met / begint. Als { $url } zou het geblokkeerd zijn voor { $agent }.
    }

urls_verdict_skipped = overgeslagen
urls_skipped_row = regel { $line } is een rij zonder URL: { $text }
urls_skipped_cell = regel { $line } heeft geen URL in de kolom die wordt gecontroleerd: { $text }
urls_misplaced_url = regel { $line } bevat een URL, maar die staat niet apart in de kolom met URL's: { $text }
urls_formula_without_result = regel { $line } bevat een formule in plaats van de URL; sla het bestand op in een spreadsheetprogramma, zodat de uitkomst erin staat, of zet de URL zelf in de cel: { $text }
urls_cannot_ask = regel { $line } van de lijst kan niet worden gecontroleerd, en de rest wordt niet gelezen
urls_totals_with_unknown = { $totals }, { $number } zonder antwoord
urls_totals_with_skipped =
    { $number ->
        [one] { $totals }; { $number } rij overgeslagen, in regel { $lines }
       *[other] { $totals }; { $number } rijen overgeslagen, in de regels { $lines }
    }
urls_cannot_read = kan geen URL's lezen uit { $file }
urls_some_elsewhere = sommige URL's horen bij een ander protocol, een andere host of een andere poort; laat { $flag } weg om voor elke URL de eigen site te raadplegen
urls_some_mistyped = sommige URL's zijn verkeerd getypt, en zijn niet gecontroleerd
urls_some_misplaced = sommige rijen bevatten een URL die niet is gecontroleerd; geef elke URL een eigen regel of cel, of begin de regel met # om die over te slaan

urls_hint_chooses = { $what }; met { $flag } kies je een andere
urls_hint_states_encoding = { $what }; met { $flag } geef je de codering op

urls_no_urls_given = er zijn geen URL's opgegeven; noem er minstens één om te controleren
urls_no_agents_given = er zijn geen crawlers opgegeven; noem er minstens één, zoals Googlebot

urls_are_json = dit is JSON; geef een gewone lijst of een CSV-bestand op
urls_are_markup = dit is XML of HTML; geef een gewone lijst of een CSV-bestand op
urls_are_not_text = dit is geen platte tekst; pak het bestand uit, of sla het op als CSV
urls_are_an_archive = dit is een ZIP-archief, geen Excel-werkmap; pak het uit, of sla het op als CSV
urls_workbook_older_or_locked = dit is een ouder Office-bestand, zoals .xls, of er zit een wachtwoord op; sla het op als CSV, of als .xlsx zonder wachtwoord
urls_workbook_format = dit is een spreadsheet van het type { $ending }; sla het bestand op als CSV of .xlsx
urls_workbook_too_large = het bestand is te groot voor een werkmap, waarvoor het maximum { $packed } MiB is, uitgepakt { $unpacked } MiB, { $cells } cellen, en in totaal { $elements } rijen, teksten, links en stijlen; sla het op als CSV, want dat mag elke grootte hebben
urls_workbook_damaged = het bestand is beschadigd of afgebroken ({ $cause }); download het opnieuw, of sla het op als CSV
urls_no_such_column = geen enkele kolom met URL's heeft de kop { $heading }; geef de kop van de kolom op, of het nummer, geteld vanaf 1
urls_no_such_sheet = er is geen werkblad { $name }, alleen { $sheets }
urls_no_sheets = dit is geen werkmap, dus er zijn geen werkbladen om uit te kiezen
urls_unclosed_quote = in regel { $line } wordt een aanhalingsteken vóór { $text } niet in dezelfde cel gesloten, dus het zou verbergen wat erna komt; verwijder het aanhalingsteken, of sluit het
urls_line_too_long = regel { $line } is langer dan 1 MiB; zet elke URL op een eigen regel
urls_mixed_encodings = regel { $line } is beschadigd, of heeft een andere codering dan de regels erboven; als je meerdere bestanden hebt samengevoegd, sla ze dan eerst elk op als UTF-8
urls_none = de lijst bevat geen URL's; elke URL moet beginnen met http://, https:// of /
urls_unreadable = het lezen is mislukt: { $cause }

## verdicts.ftl

file_unnamed = het bestand
file_old = het oude bestand
file_new = het nieuwe bestand
file_example = het voorbeeld
file_standard_input = de standaardinvoer

file_empty = { $file } is leeg en blokkeert dus niets
file_absent = de site heeft geen robots.txt, dus er wordt niets geblokkeerd: { $file } is niet gevonden
file_other_text = { $file } is geen robots.txt.
file_other_text_advice = Is het een foutmelding, of het verkeerde bestand?
file_utf16 = { $file } is opgeslagen als UTF-16.
file_utf16_advice = Sla het op als UTF-8.
file_html = { $file } lijkt een HTML-pagina te zijn.
file_html_advice = Bied op /robots.txt platte tekst aan.
file_rtf = { $file } is Rich Text.
file_rtf_advice = Sla het op als platte tekst.
file_binary = { $file } is geen tekst.
file_binary_advice = Sla het op als platte tekst, niet ingepakt.
file_oversize = { $file } is groter dan de 512.000 bytes die crawlers lezen.
file_oversize_advice = Maak het korter.
file_effect_rules_are_read = Voor { $agents } worden de instructies erin toch gelezen.
file_effect_no_rules = Voor { $agents } bevat het geen instructies, dus alles is toegestaan.
file_effect_ignored = Voor { $agents } wordt het hele bestand genegeerd, dus alles is toegestaan.
file_effect_cut_off = Voor { $agents } wordt het afgekapt op regel { $line }.

load_was_utf16 = Het origineel is UTF-16, en daarin ziet Google geen instructies. Dit is de kopie in UTF-8: publiceer deze.
load_was_not_utf8 = Het origineel is geen UTF-8. Typ bij elke { "\uFFFD" } het juiste teken voordat je deze kopie publiceert.

verdict_allowed = toegestaan
verdict_blocked = geblokkeerd
verdict_unknown = onbekend
verdict_under_profile =
    { $verdict ->
        [allowed] toegestaan volgens { $profile } ({ $cause })
       *[blocked] geblokkeerd volgens { $profile } ({ $cause })
    }

any_unnamed_crawler = elke niet-genoemde crawler
any_crawler_of_training_draft = elke crawler die het IETF-concept over AI-training volgt

cause_rule = regel { $line }: { $rule }
cause_no_matching_rule = geen enkele instructie komt overeen
cause_no_group = geen enkele groep geldt voor deze crawler
cause_robots_txt_itself = /robots.txt zelf is altijd toegestaan
cause_unavailable = er is geen robots.txt om te volgen
cause_unreachable = robots.txt kan niet worden opgehaald
cause_other_origin = de URL staat op een andere site, met een eigen robots.txt
cause_not_a_url = deze URL is verkeerd getypt; hij moet beginnen met http:// of https://
cause_with_fetch = { $cause } ({ $fetch })

check_may_not_obey = { $agent } houdt zich mogelijk niet aan robots.txt; dit is wat het bestand aan deze crawler vraagt
check_totals = { $allowed } toegestaan, { $blocked } geblokkeerd

explain_label_path = gelezen als
explain_label_group = groep
explain_label_matches = treffers
explain_label_decision = beslissing
explain_label_delay = wachttijd
explain_label_elsewhere = elders

group_chosen = { $group } ({ $place }): { $why }; gelezen volgens { $profile }
group_at_line = regel { $line }
group_at_lines = regels { $lines }, samengevoegd
group_own = de eigen groep van de crawler, dus andere groepen tellen niet mee
group_fallback = geen enkele groep noemt { $agent }, dus deze crawler volgt de groep voor { $group }
group_star = geen enkele groep noemt { $agent }
group_first_that_fits = de eerste groep die past
group_none_fits = geen enkele groep noemt { $agent } en er is geen groep *; gelezen volgens { $profile }
group_ignores_star = geen enkele groep noemt { $agent }, en deze crawler negeert de groep *
group_no_file = geen; gelezen volgens { $profile }

match_length = lengte { $length }
match_length_with_note = lengte { $length }; { $note }
match_index_directory = een Allow voor index.html staat ook de bijbehorende map toe
match_empty_disallow = een lege Disallow werkt als `Allow: /`
match_query_spelling = na een `?` komen `:` en `/` ook overeen met `%3A` en `%2F`

decision_only_match = regel { $line } is de enige instructie die overeenkomt
decision_all_agree = alle instructies die overeenkomen, zeggen hetzelfde; regel { $line } is de langste
decision_longer_wins =
    { $profile ->
        [yandex] regel { $line } is langer dan regel { $rival } (Yandex telt * en $ niet mee), en de langste instructie wint
       *[other] regel { $line } is langer dan regel { $rival }, en de langste instructie wint
    }
decision_allow_wins_tie =
    { $profile ->
        [yandex] regel { $line } is even lang als regel { $rival } (Yandex telt * en $ niet mee), en dan wint Allow
       *[other] regel { $line } is even lang als regel { $rival }, en dan wint Allow
    }
decision_no_rule =
    { $verdict ->
        [allowed] { $cause }, dus de URL is toegestaan
       *[blocked] { $cause }, dus de URL is geblokkeerd
    }

delay_kept = { $seconds } s tussen verzoeken
delay_ignored = het bestand vraagt om { $seconds } s, maar { $agent } negeert Crawl-delay

## watch.ftl

watch_kind =
    { $kind ->
        [site-closed] De site is geblokkeerd voor zoekmachines
        [file-unreachable] robots.txt is niet bereikbaar
        [file-gone] robots.txt is verdwenen
        [page-changed] Een belangrijke pagina heeft een andere status in zoekmachines
        [verdicts-changed] De instructies in robots.txt zijn gewijzigd
        [expectation-failed] Aan een verwachting is niet voldaan
        [sitemap-broken] Een sitemap is kapot
        [sitemap-shrank] Een sitemap is kleiner geworden
        [settings-changed] De instellingen in robots.txt zijn gewijzigd
        [test] Een test van de meldingen
       *[recovered] Een incident is voorbij
    }
watch_page_is_out = Een belangrijke pagina valt buiten de zoekresultaten
watch_all_sites = Alle sites
watch_test_alert = Dit is een test. Meldingen van kapu komen hier binnen.

watch_stored_text = { $text }

watch_cause_after_redirect = stuurt door naar { $url }, en die URL { $cause }
watch_cause_web_page = is een webpagina
watch_cause_blocked = wordt geblokkeerd door robots.txt
watch_cause_empty = is een lege pagina
watch_cause_and_target = { $first_cause }, en die URL { $last_cause }
watch_cause_and_end = { $first_cause }, en dat leidt verder naar { $url }; die URL { $last_cause }

watch_problem_outage = { $url } { $cause }. Google stopt dan maximaal 12 uur met het crawlen van de site, en andere crawlers stoppen mogelijk langer.
watch_problem_outage_here = { $url } { $cause }. Andere sites antwoorden wel, maar de storing kan toch aan deze kant zitten. Is dat niet zo, dan kunnen crawlers de site ook niet bereiken.
watch_problem_gone = { $url } { $cause }. Geen enkele crawler vindt dus instructies of een Sitemap-regel.
watch_problem_refused = { $url } { $cause }. Crawlers die dit antwoord krijgen, vinden geen instructies en geen Sitemap-regel. Mogelijk doet een firewall dit alleen bij kapu.
watch_maybe_only_kapu = Mogelijk doet een firewall dit alleen bij kapu.

watch_closed =
    { $extent ->
        [whole] robots.txt blokkeert de hele site voor { $agents }.
       *[most] robots.txt blokkeert het grootste deel van de site voor { $agents }.
    }
watch_file_changed = robots.txt is gewijzigd.
watch_example =
    { $verdict ->
        [allowed] { $url } is nu bijvoorbeeld toegestaan ({ $cause }).
       *[blocked] { $url } is nu bijvoorbeeld geblokkeerd ({ $cause }).
    }
watch_other_lines_too = Er zijn ook andere regels gewijzigd: { $directives }.
watch_problem_setting = Een regel van robots.txt is gewijzigd. { $change }.
watch_pages_a_day =
    { $pages ->
        [one] Crawlers die zich eraan houden, halen hooguit { $pages } pagina per dag op.
       *[other] Crawlers die zich eraan houden, halen hooguit { $pages } pagina's per dag op.
    }
watch_no_sitemap_left = Het bestand noemt nu geen sitemap meer.
watch_problem_expectation = Een verwachting luidt: { $expected }. Maar { $evidence }.

watch_page = { $url } { $cause }.
watch_page_was =
    { $standing ->
        [indexable] Eerder kon deze URL worden geïndexeerd.
        [canonicalised] Eerder had de pagina een andere canonieke URL.
        [redirect] Eerder leidde de URL naar een andere pagina.
        [noindex] Eerder had de pagina een noindex.
        [blocked] Eerder werd de pagina door robots.txt geblokkeerd.
        [unread] Eerder kon kapu de pagina niet lezen.
       *[other] Eerder ontbrak de pagina of was die kapot.
    }

watch_sitemap_no_url = dit is geen URL
watch_problem_sitemap_broken = De sitemap { $url } is kapot: { $fault }.
watch_problem_sitemap_shrank =
    { $pages ->
        [0] De sitemap { $url } vermeldt geen pagina's. Eerder vermeldde de sitemap er { $before }.
        [one] De sitemap { $url } vermeldt maar { $pages } pagina. Eerder vermeldde de sitemap er { $before }.
       *[other] De sitemap { $url } vermeldt maar { $pages } pagina's. Eerder vermeldde de sitemap er { $before }.
    }

watch_problem_sitemap_strayed = De sitemap { $url } vermeldt nu de pagina's van een andere site, bijvoorbeeld een testsite. Het aantal voor deze site is van { $before } naar { $pages } gegaan.

watch_more_problems =
    { $number ->
        [one] Er is nog { $number } soortgelijk probleem.
       *[other] Er zijn nog { $number } soortgelijke problemen.
    }
watch_same_for = Hetzelfde is gebeurd met { $others }.
watch_who_is_affected = Dit heeft gevolgen voor { $agents }.
watch_worse = { $what } Dit hoort bij het incident dat begon op { $since }.
watch_unsteady = { $what } Dit komt steeds terug, dus kapu meldt pas na { $looks } goede controles op rij dat het voorbij is.

watch_network_is_down =
    { $sites ->
        [one] kapu kan het netwerk niet bereiken, dus de site wordt niet bewaakt. { $url } { $cause }.
       *[several] Geen enkele site antwoordt, dus de storing zit waarschijnlijk in het netwerk van de computer waarop kapu draait. Als de sites een server delen, ligt die er mogelijk uit. Een voorbeeld: { $url } { $cause }.
    }

watch_recovered =
    { $kind ->
        [site-closed] De wijziging die de site blokkeerde, staat niet meer in robots.txt.
        [file-unreachable] robots.txt antwoordt weer.
        [file-gone] robots.txt is terug.
        [page-changed] De belangrijke pagina's zijn weer zoals ze waren.
        [verdicts-changed] robots.txt staat dezelfde URL's toe en blokkeert dezelfde URL's als eerder.
        [expectation-failed] Er is geen verwachting meer waaraan niet wordt voldaan.
        [sitemap-broken] De sitemap kan weer worden gelezen.
        [sitemap-shrank] De sitemap is weer ongeveer even groot als eerder.
       *[settings-changed] robots.txt heeft dezelfde instellingen als eerder.
    }
watch_no_longer_watched = kapu bewaakt { $url } niet meer, omdat die URL niet meer in de sitemaps of de instellingen staat. Het probleem bestaat mogelijk nog.
watch_network_is_back = Er antwoordt weer een site, dus het netwerk werkt.
watch_recovery =
    { $open ->
        [0] { $what } Het incident begon op { $since }.
        [one] { $what } Het incident begon op { $since }. Een ander incident van deze site staat nog open.
       *[other] { $what } Het incident begon op { $since }. Er staan nog { $open } andere incidenten van deze site open.
    }

watch_remark_never_seen = kapu heeft de site nog niet gecontroleerd.
watch_remark_stale = kapu heeft de site voor het laatst gecontroleerd op { $time }. De bewaking is mogelijk gestopt.
watch_remark_unconfirmed = Nog niet bevestigd door een nieuwe poging: { $what }
watch_remark_seen_once = Bij één poging is dit gevonden, bij de volgende niet. Als de site meerdere servers heeft, verschillen die mogelijk van elkaar. { $what }
watch_remark_unsteady = Bij de laatste controle is dit niet gevonden, maar het komt steeds terug: { $title }.
watch_remark_soft_404_unknown = De site gaf geen duidelijk antwoord op een URL die niet bestaat, dus kapu kon niet op soft 404's controleren.
watch_remark_sitemap_useless = De sitemap { $url } vermeldt geen enkele pagina van deze site.
watch_remark_outage = { $url } { $cause }. Zolang dat zo is, worden de pagina's en sitemaps niet gecontroleerd.
watch_remark_outage_stage = kapu heeft van { $first } tot { $last } gezien dat het ophalen van robots.txt mislukte, en dat kan eerder zijn begonnen. Als het ook voor Google al die tijd is mislukt, { $stage ->
       *[stopped] is Google gestopt met het crawlen van de site. Dat doet Google de eerste 12 uur, en opnieuw na 30 dagen zonder enig antwoord.
        [copy] volgt Google zijn laatste goede kopie, hooguit tot de 30e dag. Google ziet geen enkele wijziging die je in het bestand aanbrengt.
        [no-file] crawlt Google alsof er geen robots.txt is, ook wat je hebt geblokkeerd. Maar in de eerste 30 dagen volgt Google mogelijk een kopie die kapu niet heeft gezien, en als de hele site onbereikbaar is, crawlt Google niets.
    }
watch_remark_no_file = { $url } { $cause }, dus crawlers mogen elke URL ophalen.
watch_remark_refused = { $url } { $cause }. Als een firewall dit alleen bij kapu doet, kan kapu niet zien welke instructies crawlers krijgen.
watch_remark_not_fetched = Deze computer kon { $url } niet ophalen: { $cause }.
watch_remark_stalled = { $url } is niet gecontroleerd, omdat de voorgaande pagina's niet op tijd antwoordden.
watch_remark_unread = { $what } kapu kan dus niet zeggen of de pagina kan worden geïndexeerd.
watch_remark_out_of_search = { $what } De pagina blijft dus buiten de zoekresultaten.
watch_remark_blocked_for = { $url } wordt door robots.txt geblokkeerd voor { $agent }.
watch_remark_page_cut = Alleen het begin van { $url } is gelezen, omdat de pagina erg groot is.
watch_remark_other_origin = De homepage leidt naar { $site }, en die site heeft een eigen robots.txt. Bewaak die site. Stop alleen met het bewaken van deze site als alle pagina's ervan zijn verhuisd.
watch_remark_undecided = robots.txt is te ingewikkeld om vast te stellen of aan deze verwachting is voldaan: { $expected }.
watch_remark_no_sitemap = Er wordt geen sitemap bewaakt, omdat robots.txt er geen noemt.
watch_remark_no_readable_sitemap = Er wordt geen sitemap bewaakt. robots.txt noemt er geen, en op /sitemap.xml was er geen te lezen.
watch_remark_sitemaps_unread =
    { $number ->
        [one] { $number } sitemap is nog niet gelezen.
       *[other] { $number } sitemaps zijn nog niet gelezen.
    }
watch_remark_sitemaps_take_turns = De { $number } sitemaps worden om de beurt gelezen, dus een wijziging in een ervan valt pas na een paar controles op.
watch_remark_too_many_sitemaps = Alleen de eerste { $max } sitemaps worden bewaakt, en het totale aantal URL's niet.

watch_headline_fine =
    { $total ->
        [one] De site is in orde.
       *[other] Alle { $total } sites zijn in orde.
    }
watch_headline_network = Geen enkele site antwoordt.
watch_headline_incidents =
    { $number ->
        [one] { $number } site heeft een openstaand incident.
       *[other] { $number } sites hebben openstaande incidenten.
    }
watch_headline_unknown =
    { $number ->
        [one] { $number } site kon niet volledig worden gecontroleerd.
       *[other] { $number } sites konden niet volledig worden gecontroleerd.
    }
watch_headline_flawed =
    { $number ->
        [one] { $number } site is ongewijzigd, maar heeft een gebrek.
       *[other] { $number } sites zijn ongewijzigd, maar hebben gebreken.
    }
watch_health =
    { $health ->
        [error] fout
        [warning] waarschuwing
        [unknown] onbekend
        [flawed] met gebreken
       *[fine] in orde
    }
watch_coverage =
    { $pages ->
        [one] kapu bewaakt robots.txt, { $pages } pagina en de sitemaps (URL's: { $urls }).
       *[other] kapu bewaakt robots.txt, { $pages } pagina's en de sitemaps (URL's: { $urls }).
    }
watch_coverage_without_sitemap =
    { $pages ->
        [0] kapu bewaakt robots.txt.
        [one] kapu bewaakt robots.txt en { $pages } pagina.
       *[other] kapu bewaakt robots.txt en { $pages } pagina's.
    }
watch_backlog =
    { $number ->
        [one] er staat { $number } melding in de wachtrij voor { $receiver }
       *[other] er staan { $number } meldingen in de wachtrij voor { $receiver }
    }

watch_version =
    { $state ->
        [accepted] Versie { $number } van robots.txt (de geaccepteerde versie)
       *[other] Versie { $number } van robots.txt
    }
watch_acceptance = Geaccepteerd: { $title }
watch_history_left_out =
    { $number ->
        [one] { $number } ouder item is weggelaten
       *[other] { $number } oudere items zijn weggelaten
    }

watch_added = { $site } is toegevoegd.
watch_added_already = { $site } wordt al bewaakt
watch_next_step = Voer { $command } uit om de bewaking te starten. Als die al draait, worden de nieuwe sites vanzelf gevonden.
watch_started =
    { $number ->
        [one] kapu bewaakt { $number } site, elke { $every }. Met Ctrl-C stop je kapu.
       *[other] kapu bewaakt { $number } sites, elke { $every }. Met Ctrl-C stop je kapu.
    }
watch_first_looks =
    { $number ->
        [one] dit is de eerste controle van { $number } site, dus er is nog niets om mee te vergelijken
       *[other] dit is de eerste controle van { $number } sites, dus er is nog niets om mee te vergelijken
    }
watch_no_alerts = er is geen `[[watch.alert]]` ingesteld, dus gebeurtenissen worden alleen getoond
watch_page_address = De pagina staat op { $url }
watch_reloaded = { $file } is gewijzigd, en wordt nu gebruikt
watch_not_reloaded = de eerdere instellingen blijven in gebruik: { $cause }
watch_test_delivered = De test is afgeleverd via { $receiver }.
watch_test_undelivered = de test is niet afgeleverd via { $receiver }: { $cause }
watch_nothing_to_accept = { $site } heeft geen openstaand incident, dus er is niets geaccepteerd
watch_network_not_accepted = geen enkele site antwoordt; dat incident kan niet worden geaccepteerd, en eindigt zodra er een site antwoordt
watch_since = sinds { $time }
watch_looked_at = laatste controle { $time }
watch_status_hint = { $history } laat zien wat er is gewijzigd. Als een wijziging de bedoeling is, sluit je het incident met { $accept }.
watch_history_empty = De geschiedenis is leeg.
watch_history_hint = { $command } toont een versie.
watch_version_first = De eerste die kapu heeft gezien.
watch_version_cut = Deze versie was te groot om helemaal te bewaren, dus dit is alleen het begin van het bestand.

watch_html_title = Bewaakte sites
watch_html_subtitle = Stand van { $now }. De laatste ronde eindigde op { $time }.
watch_html_subtitle_first_round = Stand van { $now }. De eerste ronde is nog niet afgelopen.
watch_html_back = Alle sites
watch_html_filter = Filter, bijvoorbeeld: noindex
watch_html_column_health = Status
watch_html_column_site = Site
watch_html_column_what = Wat er mis is
watch_html_column_looked_at = Laatste controle
watch_html_now_heading = Nu
watch_html_nothing_wrong = Er is niets mis.
watch_html_watched_heading = Wat er wordt bewaakt
watch_html_timeline_heading = Tijdlijn
watch_html_text_changes = De gewijzigde regels
watch_html_whole_text = Het bestand
watch_html_download = Deze versie downloaden
watch_html_lines_left_out = … en nog { $number } regels

watch_warning_flaw = { $what } Dat is de geaccepteerde toestand, dus er komt geen melding van.
watch_warning_expectations_unused = de verwachtingen worden niet gecontroleerd, want ze gelden voor { $site }, en die site wordt niet bewaakt
watch_warning_undelivered = een melding is niet afgeleverd via { $receiver }, en wordt bewaard voor een nieuwe poging: { $cause }
watch_warning_alerts_dropped =
    { $number ->
        [one] { $number } melding voor { $receiver } vervalt, omdat die ontvanger niet meer in de instellingen staat
       *[other] { $number } meldingen voor { $receiver } vervallen, omdat die ontvanger niet meer in de instellingen staat
    }

watch_error_not_a_site = { $url } is geen site; geef een URL op zoals https://example.com
watch_error_password_in_url = de URL van een site mag geen gebruikersnaam of wachtwoord bevatten, omdat meldingen de URL tonen; crawlers hebben die gegevens ook niet
watch_error_not_a_page = dit is geen URL; geef een pad op dat met / begint, of een volledige http(s)-URL zonder wachtwoord
watch_error_foreign_page = { $url } staat niet op { $site }, en heeft dus een andere robots.txt; bewaak dit als een aparte site
watch_error_too_many_urls = een lijst kan maximaal { $max } URL's bevatten; met een audit controleer je een hele site
watch_error_too_many_sites = één bestand kan maximaal { $max } sites bevatten
watch_error_same_site = { $site } staat er twee keer in; verwijder er één
watch_error_same_alert = deze melding staat er twee keer in; verwijder er één
watch_error_duration = geef een tijdsduur met eenheid op, zoals "5m" of "30s", van { $min } tot en met { $max }
watch_error_no_database = het pad is leeg; geef een pad op zoals "kapu.db"
watch_error_cannot_add = { $file } vermeldt de sites op een manier waarbij er niets kan worden toegevoegd; schrijf elke site als een `[[watch.site]]`-tabel
watch_error_database = kan de geschiedenis niet gebruiken: { $cause }
watch_error_database_damaged = de geschiedenis is beschadigd; zet een back-up terug, of verplaats het bestand om opnieuw te beginnen
watch_error_database_foreign = dit is geen geschiedenisbestand van kapu; geef bij `database` een ander bestand op
watch_error_database_newer = deze geschiedenis is door een nieuwere kapu geschreven (schema { $version }); werk kapu bij
watch_error_database_older_watcher = een oudere versie van kapu bewaakt de sites nog met deze geschiedenis; stop die eerst, en start de bewaking opnieuw met deze versie
watch_error_database_in_use = deze geschiedenis wordt al gebruikt door een andere kapu die sites bewaakt; stop die eerst
watch_error_output = kan een gebeurtenis niet tonen: { $cause }

## watch_alerts.ftl

alert_headline = { $site }: { $title }
alert_fact_site = Site: { $site }
alert_fact_url = Voorbeeld: { $url }
alert_fact_agents = Crawlers: { $agents }
alert_fact_time = Tijdstip: { $time }
alert_fact_id = Gebeurtenis: { $id }

alert_name_webhook = de webhook op { $host }
alert_name_mail = e-mail naar { $addresses }
alert_name_command = het commando { $program }
alert_name_command_at = het commando op { $position }

alert_no_receiver = deze melding gaat nergens heen; geef webhook, email of command op
alert_two_receivers = deze melding heeft zowel { $first } als { $second }; geef elk een eigen [[watch.alert]]
alert_stray_key = { $key } hoort bij { $owner }, maar deze melding heeft { $chosen }; verwijder { $key }
alert_not_strings = hier moet een string of een lijst met strings staan, en die mag niet leeg zijn
alert_variable_unset = de omgevingsvariabele { $name } is niet ingesteld, of is leeg; stel die in waar kapu draait
alert_variable_syntax = schrijf { "${NAME}" } om een omgevingsvariabele te gebruiken, met alleen letters, cijfers en _ in de naam
alert_literal_password = een wachtwoord hoort niet in dit bestand; zet het in een omgevingsvariabele, en schrijf smtp-password = "{ "${NAME}" }"
alert_literal_token = een token hoort niet in dit bestand; zet het in een omgevingsvariabele, en schrijf bijvoorbeeld authorization = "Bearer { "${NAME}" }"
alert_bad_url = de webhook is geen volledige URL; die moet met https:// of http:// beginnen, en een host noemen
alert_login_in_url = een gebruikersnaam en een wachtwoord horen niet in deze URL; gebruik authorization, of zet de hele URL in een omgevingsvariabele en schrijf webhook = "{ "${NAME}" }"
alert_bad_authorization = dit kan niet als header worden verstuurd; kijk of er een regeleinde in de variabele staat
alert_unknown_style = deze stijl bestaat niet; de stijlen zijn { $styles }
alert_bad_address = { $address } levert geen e-mailadres op zoals name@example.com; schrijf voor meerdere adressen een lijst
alert_no_smtp = voor email is een mailserver nodig; voeg een regel toe zoals smtp = "mail.example.com"
alert_bad_smtp = dit is geen mailserver; schrijf host, host:port, smtp://host:port of smtps://host:port
alert_login_in_smtp = een gebruikersnaam en een wachtwoord horen niet in smtp; schrijf smtp-user, en smtp-password = "{ "${NAME}" }" voor een omgevingsvariabele
alert_half_login = smtp-user en smtp-password horen bij elkaar; voeg de andere toe
alert_password_without_tls = met smtp-tls = false zou het wachtwoord onversleuteld worden verstuurd; verwijder die instelling of de inloggegevens
alert_tls_conflict = smtps:// en poort 465 gebruiken altijd TLS; verwijder smtp-tls, of gebruik een andere poort
alert_no_tls = TLS kan niet worden opgezet: { $cause }; controleer of de certificaten van het systeem zijn geïnstalleerd

alert_timed_out = de ontvanger was niet binnen { $seconds } seconden klaar
alert_connection_failed = de verbinding is mislukt: { $cause }
alert_http_status = de ontvanger antwoordde met HTTP { $status }
alert_http_denied = de ontvanger antwoordde met HTTP { $status }; controleer of de URL en een eventueel token nog geldig zijn
alert_http_redirect = de ontvanger antwoordde met een redirect (HTTP { $status }), en die volgt kapu niet, omdat de melding dan verloren kan gaan; stel webhook in op de uiteindelijke URL
alert_smtp_refused =
    { $step ->
        [login] de mailserver heeft de inloggegevens geweigerd (SMTP { $status }); controleer smtp-user en smtp-password
        [sender] de mailserver heeft de afzender geweigerd (SMTP { $status }); controleer de instelling from, en of de server inloggegevens nodig heeft
        [recipient] de mailserver heeft een ontvanger geweigerd (SMTP { $status }); controleer de instelling email, en of de server inloggegevens nodig heeft
        [content] de mailserver heeft deze e-mail geweigerd (SMTP { $status })
       *[greeting] de mailserver heeft de verbinding geweigerd (SMTP { $status })
    }
alert_smtp_garbled = de server heeft de verbinding verbroken, of antwoordde niet in SMTP; controleer de poort, en of daarvoor smtps:// nodig is
alert_smtp_no_starttls = de mailserver biedt geen STARTTLS aan; gebruik een poort die dat wel doet, of stel smtp-tls = false in voor een relay die je vertrouwt
alert_smtp_no_login = de mailserver biedt geen inloggen met een wachtwoord aan (PLAIN of LOGIN); controleer de poort, of verwijder smtp-user en smtp-password
alert_command_not_run = het commando kon niet worden uitgevoerd: { $cause }
alert_command_not_found = de shell kon een programma niet vinden of niet uitvoeren (exitcode { $code }); controleer het pad en de rechten ervan
alert_command_failed = het commando is gestopt met exitcode { $code }; stuur de uitvoer naar een bestand om te zien waarom
alert_command_killed = het commando is door een signaal beëindigd
alert_smtp_some_refused = de server heeft { $refused } van de { $total } adressen definitief geweigerd, dus alleen de andere krijgen de e-mail

## web.ftl

web_title = kapu: weet wat je robots.txt doet
web_description = Begrijp, wijzig en publiceer je robots.txt.
web_language = Taal
web_start = Start
web_back_to_draft = Naar { $name }
web_undo = Ongedaan maken
web_redo = Opnieuw uitvoeren
web_views = Weergaven
web_tab_overview = Overzicht
web_tab_change = Wijzig
web_tab_test = Test
web_tab_crawlers = Crawlers
web_tab_pages = Pagina's
web_tab_publish = Publiceer
web_tab_file = Bestand

web_checking = Controleren…
web_loading = Laden…
web_try_again = Probeer opnieuw
web_cancel = Annuleer
web_yes = Ja
web_no = Nee
web_unknown = Onbekend
web_severity_error = Fout
web_severity_warning = Waarschuwing
web_severity_note = Opmerking
web_allowed = Toegestaan
web_blocked = Geblokkeerd
web_line = Regel { $line }
web_site_address = Adres van de site
web_page_address = Adres van de pagina
web_what_runs_site = Waarop draait je site?

web_name_example = Voorbeeld
web_name_pasted = Geplakt bestand
web_name_new = Nieuw bestand
web_name_new_for_site = Nieuw bestand voor { $host }
web_name_earlier = Een eerder concept

web_example_first_comment = Een voorbeeld met twee fouten.
web_example_second_comment = Los ze op, of laad je eigen site.

web_not_started = kapu is niet gestart.
web_error_no_server = kapu antwoordt niet. Draait `kapu serve` nog?
web_error_status = kapu antwoordde met fout { $status }.
web_error_stopped = Deze browser, of de site waarop deze pagina staat, heeft kapu gestopt.
web_error_old_browser = kapu werkt niet in deze browser. Werk de browser bij, of probeer een andere.
web_error_fault = kapu had niet genoeg geheugen, of er ging iets mis in kapu zelf.
web_error_unreadable_file = De browser kon dat bestand niet lezen.
web_error_no_address = Dat is geen webadres. Typ een adres zoals `example.com`.
web_error_file_too_large = Dit is groter dan { $mebibytes } MiB. Crawlers lezen maar 500 KiB van een robots.txt.
web_error_list_too_large = Deze lijst is groter dan { $mebibytes } MiB. Splits de lijst, of bewaar alleen de kolom met URL's.

web_notice_undo = Draai terug
web_notice_dismiss = Sluiten
web_notice_draft_changed = Concept gewijzigd
web_notice_new_mistake = Nieuwe fout: { $mistake }
web_notice_changed_meanwhile = Het bestand is intussen gewijzigd, dus er is niets gedaan.
web_notice_nothing_needed = Er hoefde niets te veranderen.
web_notice_nothing_changed = Er is niets gewijzigd.
web_notice_copied = Gekopieerd.
web_notice_not_copied = Deze browser stond kopiëren niet toe.
web_notice_not_copied_advice = Selecteer de tekst en kopieer die zelf, of download de tekst.
web_notice_not_opened = Dat bestand is niet geopend.
web_notice_dropped_list = Kies “Open lijst” om een lijst te testen.
web_notice_served_file_changed = Dit bestand is veranderd sinds je het hebt bewerkt.
web_notice_earlier_draft_kept = Je eerdere concept is bewaard. Je vindt het onder Start.

web_confirm_closing = Zoekmachines buitensluiten?
web_confirm_unchecked = Dit concept is niet gecontroleerd
web_confirm_change = Toch wijzigen
web_confirm_new_file = Bestand toch maken
web_confirm_download = Toch downloaden
web_confirm_copy = Toch kopiëren
web_confirm_deleting = Dit concept verwijderen?
web_confirm_deleting_effect = Je wijzigingen in `{ $name }` gaan verloren. Voor je site verandert er niets.
web_confirm_delete = Verwijder

web_bar_publish = Publiceer…
web_bar_unsaved = Deze browser bewaart je concept van `{ $name }` niet. Download het voordat je weggaat.
web_bar_not_compared = kapu kon je concept niet vergelijken.
web_bar_example = Dit is een voorbeeld. Probeer gerust alles.
web_bar_new_file = Nieuw bestand. Het staat nog niet op je site.
web_bar_unchanged = Je hebt niets gewijzigd.
web_bar_comparing = Vergelijken…
web_bar_paths = URL's zoals { $paths }: { $headline }
web_bar_changes = Wijzigingen
web_bar_storage_full = De opslag van de browser is vol of staat uit. Onder Start staan alle concepten. Verwijder er daar een paar om ruimte te maken.
web_bar_compared_with_no_file = Vergeleken met een site zonder robots.txt.
web_bar_compared_with_file = Vergeleken met { $name }, zoals geladen op { $time }.

web_changes_examples = Voorbeelden, per crawler
web_changes_before_and_now = Voorheen: { $before }. Nu: { $after }

web_editor = Het bestand
web_editor_copy = Kopieer bestand
web_editor_download = Download bestand
web_editor_empty = Dit bestand is leeg.
web_editor_finding = { $mistake }; { $advice }
web_editor_completions = Suggesties
web_editor_selection_deleted = Selectie verwijderd
web_editor_control_character = Besturingsteken

web_paste_after_failure = Je kunt het bestand zelf hierheen halen.
web_paste_without_server = Deze pagina maakt nooit verbinding met je site, dus haal het bestand zelf hierheen.
web_paste_instruction = Open [{ $url }], selecteer alle tekst en kopieer die.
web_paste_here = Plak de tekst hier
web_paste_use = Gebruik tekst
web_paste_not_found = Ik zie “niet gevonden”

web_site_file_changed = Het bestand op je site is gewijzigd sinds je het hebt geladen. Als je dit concept publiceert, maak je die wijziging ongedaan.
web_site_redirects = Je homepage heeft een redirect naar { $host }, en daar staat een andere robots.txt. Dat is het bestand dat telt.
web_site_open_other = Open dat bestand
web_site_compare_other = Vergelijk met mijn concept
web_site_not_for_page = Dit bestand is voor { $host }, dus het zegt niets over die pagina.
web_site_example_not_for_page = Dit bestand is maar een voorbeeld, dus het zegt niets over die pagina.
web_site_not_for_addresses = Dit bestand is voor { $host }, dus het zegt niets over adressen zoals { $url }.
web_site_check_other = Elke site en elk subdomein heeft een eigen robots.txt. [Controleer die site].

web_start_title = Weet wat je robots.txt doet
web_start_lead = Eén klein bestand vertelt Google en AI-bedrijven waar ze op je site mogen komen. Begrijp het, wijzig het veilig en publiceer het.
web_start_site = Controleer mijn site
web_start_site_summary = Lees in gewone taal wat er nu in het bestand van je site staat.
web_start_check = Controleer
web_start_new = Maak een nieuw bestand
web_start_new_summary = Voor WordPress, Blogger of elke andere site.
web_start_questions = Beantwoord enkele vragen
web_start_own = Plak of open een bestand
web_start_own_summary = Een bestand van je computer, of een concept.
web_start_paste = Plak
web_start_open = Open bestand
web_start_your_file = Je robots.txt
web_start_example = Alleen even kijken? [Probeer een voorbeeld]
web_start_only_reads = kapu leest alleen. Je site verandert wanneer je zelf een bestand publiceert.
web_start_sends_nothing = Deze pagina verstuurt helemaal niets. Je bestand blijft in deze browser.

web_drafts = Je concepten
web_drafts_unsaved = Niet opgeslagen. Open het en download het.
web_drafts_edited = Bewerkt op { $time }
web_drafts_opened = Geopend op { $time }
web_drafts_length =
    { $number ->
        [one] { $number } teken
       *[other] { $number } tekens
    }
web_drafts_delete = Verwijder { $name }

web_new_title = Maak een nieuw bestand
web_new_lead = Je ziet wat het doet voordat er iets naar je site gaat.
web_new_other_kind = Iets anders
web_new_staging = Een testsite, voor alle crawlers geblokkeerd
web_new_shopify = Shopify heeft al een goed bestand. Heb je een Shopify-webshop, controleer dan in plaats hiervan je site.
web_new_site_hint = Daarmee kan het bestand je sitemap noemen.
web_new_no_ai = AI-training buitensluiten
web_new_no_ai_hint = Je site blijft in Google en Bing.
web_new_shop = Het is een webshop
web_new_shop_hint = Houdt crawlers weg van de winkelwagen, het afrekenen, accounts, de zoekfunctie en filters.
web_new_cart = Winkelwagenpagina
web_new_checkout = Afrekenpagina
web_new_account = Accountpagina
web_new_sitemap = Sitemap, als je het adres weet
web_new_make = Maak bestand

web_health_google_out = Dit bestand sluit Google buiten
web_health_home_blocked = Je homepage is geblokkeerd op de site die nu online staat
web_health_home_kept_out = Je homepage wordt uit de zoekresultaten gehouden
web_health_other_file = Je site gebruikt een ander bestand
web_health_mistakes = Dit bestand bevat fouten om op te lossen
web_health_file_doubtful = Dit bestand heeft aandacht nodig
web_health_home_doubtful = Je homepage heeft aandacht nodig
web_health_undecided = kapu kon niet alles bepalen
web_health_checking_home = Je homepage wordt gecontroleerd…
web_health_home_uncertain = Het bestand lijkt in orde. Voor de homepage is dat niet zeker
web_health_no_file = Deze site heeft geen robots.txt
web_health_all_fine = Je bestand en je homepage lijken in orde
web_health_file_fine = Het bestand lijkt in orde

web_overview_of_example = Dit is een voorbeeld, om te laten zien wat kapu je vertelt.
web_overview_of_draft = Dit gaat over je concept. Het staat op je site zodra je het publiceert.
web_overview_of_loaded = Dit gaat over het bestand zoals het is geladen op { $time }.
web_overview_of_copy = De antwoorden hieronder gelden voor de kopie. [Bekijk wat die verandert]
web_overview_file_ready = *Je bestand is klaar.* Lees wat het doet, en [zet het daarna op je site].
web_overview_no_file = Zonder bestand mogen crawlers alles ophalen. Voor veel sites is dat prima. Wil je grenzen stellen, [maak dan een nieuw bestand].

web_tile_search = Kan Google de site crawlen?
web_tile_ai_training = Kunnen AI-bedrijven op de site trainen?
web_tile_mistakes = Is er iets mis in het bestand?
web_tile_home = Kan Google de homepage nu indexeren?
web_tile_open_site = Stel mijn site open
web_tile_keep_ai_out = Sluit ze buiten
web_tile_check = Controleer
web_tile_check_again = Controleer opnieuw
web_tile_home_uncertain = Niet zeker
web_tile_home_elsewhere = Onder een ander adres
web_tile_home_unchecked = Niet gecontroleerd
web_tile_home_reading = kapu leest de pagina.
web_tile_home_why = Een noindex in een pagina houdt die uit de zoekresultaten, wat er ook in dit bestand staat.

web_findings = Op te lossen
web_findings_safe_fix = Veilig oplossen
web_findings_fix = Oplossen
web_findings_show_more =
    { $number ->
        [one] Toon nog { $number } bevinding
       *[other] Toon nog { $number } bevindingen
    }
web_findings_left_out =
    { $number ->
        [one] Dit zijn de ernstigste. { $number } andere wordt niet getoond.
       *[other] Dit zijn de ernstigste. { $number } andere worden niet getoond.
    }

web_explanation = Wat het bestand zegt
web_explanation_by_line = Regel voor regel
web_explanation_no_rules = Het bestand bevat geen instructies.
web_explanation_show_more =
    { $number ->
        [one] Toon meer (nog { $number } regel)
       *[other] Toon meer (nog { $number } regels)
    }

web_change_title = Wat wil je doen?
web_change_lead = Je ziet het effect van elke wijziging voordat je die doorvoert.
web_change_all = Alle wijzigingen
web_change_apply = Voeg toe aan concept
web_change_no_effect = Dit zou niets aan je bestand veranderen.
web_change_added = Regels die worden toegevoegd
web_change_removed = Regels die worden verwijderd
web_change_more_lines =
    { $number ->
        [one] en nog { $number } regel
       *[other] en nog { $number } regels
    }

web_task_ai_training = AI-training buitensluiten
web_task_ai_training_summary = Je blijft in Google en Bing.
web_task_ai_training_advice = Dit vraagt de crawlers die tekst voor AI-modellen verzamelen om weg te blijven. Wat ze al hebben, haal je er niet mee terug.

web_task_noindex = Pagina uit zoekresultaten houden
web_task_noindex_summary = Zoals een bedankpagina.
web_task_noindex_advice = Hiervoor heb je een noindex op de pagina nodig, geen blokkering in robots.txt. Google kan een geblokkeerde pagina in de zoekresultaten tonen, en ziet de noindex ervan nooit.

web_task_folder = Map blokkeren
web_task_folder_summary = Crawlers slaan alles erin over.
web_task_folder_advice = Crawlers zullen alles in de map overslaan. Een blokkering haalt pagina's niet uit de zoekresultaten, en verbergt niets voor mensen.
web_task_folder_field = Map

web_task_file_type = Bestandstype blokkeren
web_task_file_type_summary = Zoals alle pdf-bestanden.
web_task_file_type_advice = Crawlers zullen alle bestanden met deze extensie overslaan. Een blokkering haalt pagina's niet uit de zoekresultaten, en verbergt niets voor mensen.
web_task_file_type_field = Extensie

web_task_parameter = Parameter blokkeren
web_task_parameter_summary = Zoals ?sort= in een webshop.
web_task_parameter_advice = Door sorteren en filters ontstaan eindeloos veel kopieën van een pagina. Crawlers zullen elk adres met deze parameter overslaan.
web_task_parameter_field = Parameter

web_task_exception = Uitzondering toestaan
web_task_exception_summary = Sta één deel van een geblokkeerde map toe.
web_task_exception_advice = Crawlers mogen dit weer ophalen. De rest blijft geblokkeerd.
web_task_exception_field = Pagina of map die je wilt toestaan

web_task_sitemap = Sitemap toevoegen
web_task_sitemap_summary = Help zoekmachines je pagina's te vinden.
web_task_sitemap_advice = Een sitemap is een lijst van je pagina's. Open eerst het adres, om te zien of de sitemap er staat.
web_task_sitemap_field = Adres van de sitemap

web_task_open_site = Geblokkeerde site openstellen
web_task_open_site_summary = Laat zoekmachines weer toe.
web_task_open_site_advice = Dit haalt de instructie weg die de hele site blokkeert. Crawlers die het bestand bij naam buitensluit, blijven buitengesloten, behalve Google en Bing.

web_noindex_put = Zet een noindex op de pagina
web_noindex_show = Zorg dat zoekmachines die zien
web_noindex_wait = Controleer en wacht af
web_noindex_check = [Controleer de pagina] om te zien of de noindex er staat. De pagina verdwijnt uit de resultaten van elke zoekmachine nadat die de pagina opnieuw heeft bezocht, en dat kan weken duren.
web_noindex_hurry = Haast? Met *Verwijderingen* (Removals) in Google Search Console verberg je een pagina ongeveer zes maanden in Google.
web_noindex_copy = Kopieer
web_noindex_draft_allows = Volgens je concept mogen zoekmachines deze pagina ophalen. Vergeet niet om [het te publiceren].
web_noindex_file_allows = Volgens je robots.txt mogen zoekmachines deze pagina ophalen. Laat dat zo.
web_noindex_shut_out_by_name = De zoekmachines die nog worden geweerd, zijn bij naam buitengesloten. Je kunt ze toelaten onder [Crawlers].
web_noindex_can_open = kapu kan deze ene pagina toestaan, en de rest geblokkeerd laten.
web_noindex_allow = Sta pagina toe in concept

web_platform_yoast = WordPress met Yoast
web_platform_rank_math = WordPress met Rank Math
web_platform_wordpress = WordPress zonder plugin
web_platform_panel = Een hostingpaneel
web_platform_static = Een statische site
web_platform_html = Een HTML-bestand
web_platform_apache = Apache of cPanel
web_platform_netlify = Netlify of Cloudflare Pages

web_noindex_save_page = Sla de pagina op.
web_noindex_yoast_open = Bewerk de pagina of het bericht. Open *Geavanceerd* (Advanced) in het vak *Yoast SEO*.
web_noindex_yoast_answer = Kies *Nee* (No) bij *Allow search engines to show this content in search results?*
web_noindex_rank_math_open = Bewerk de pagina of het bericht, open *Rank Math* en daarin het tabblad *Geavanceerd* (Advanced). Als dat tabblad ontbreekt, zet Rank Math dan op *Advanced Mode*.
web_noindex_rank_math_tick = Vink onder *Robots Meta* de optie *No Index* aan.
web_noindex_blogger_enable = Open *Instellingen* (Settings). Zet onder *Crawlers en indexering* (Crawlers and indexing) de optie *Enable custom robots header tags* aan. Verander daar verder niets: die tags gelden voor al je posts.
web_noindex_blogger_post = Bewerk de post of de pagina. Open in de instellingen daarvan *Custom robots tags* en zet *noindex* aan.
web_noindex_blogger_update = Werk de post bij. Blogger stuurt dit als header mee, dus het staat niet in de broncode van de pagina.
web_noindex_shopify_product = Zet bij een product de status op *Unlisted*. Daarmee verdwijnt het ook uit je collecties en uit de zoekfunctie van je eigen webshop.
web_noindex_shopify_page = Voeg voor een pagina of blogpost een metaveld toe met de naam `seo.hidden` en het type *Integer*, en zet het voor die pagina op 1. Ook daarmee verdwijnt de pagina uit de zoekfunctie van je webshop.
web_noindex_html = Zet deze regel in de `<head>` van die pagina, en van geen enkele andere.
web_noindex_apache = Bewaar een kopie van het bestand `.htaccess` dat in de hoofdmap van je site staat. Voeg daarna deze regels toe aan het origineel.
web_noindex_nginx = Voeg deze regels toe aan het `server`-blok van de site.
web_noindex_caddy = Voeg deze regels toe aan het configuratieblok van de site.
web_noindex_netlify = Voeg deze regels toe aan het bestand `_headers`.

web_test_title = Adressen testen
web_test_lead = Bekijk per adres wie het mag ophalen. Kies een antwoord om te zien waarom.
web_test_urls = URL's, één per regel
web_test_urls_hint = Paden, volledige adressen of rijen die je uit een spreadsheet hebt gekopieerd.
web_test_open_list = Open lijst
web_test_list_formats = Tekst, CSV of Excel
web_test_pasted_list = Je geplakte lijst
web_test_list_not_kept = De lijst blijft niet bewaard als je deze pagina sluit of opnieuw laadt.
web_test_remove_list = Haal weg
web_test_crawlers = Crawlers om te testen
web_test_add_crawler = Voeg een crawler toe
web_test_add = Voeg toe…
web_test_totals =
    { $number ->
        [one] { $number } adres, { $blocked } geblokkeerd voor minstens één crawler
       *[other] { $number } adressen, { $blocked } geblokkeerd voor minstens één crawler
    }
web_test_totals_and_unjudged =
    { $number ->
        [one] { $totals }. { $number } rij heeft geen antwoord
       *[other] { $totals }. { $number } rijen hebben geen antwoord
    }
web_test_hide_open = Verberg wat voor alle crawlers is toegestaan
web_test_save = Opslaan als CSV

web_grid = Uitkomsten
web_grid_address = Adres
web_grid_unjudged = Geen oordeel
web_grid_cell_allowed = { $url } is toegestaan voor { $crawler }
web_grid_cell_blocked = { $url } is geblokkeerd voor { $crawler }
web_grid_cell_unjudged = { $url } is niet beoordeeld voor { $crawler }

web_csv_remark = opmerking
web_csv_allowed = toegestaan
web_csv_blocked = geblokkeerd
web_csv_unjudged = geen oordeel
web_csv_other_site = Deze uitkomsten zijn gebaseerd op het bestand van { $site }.

web_reason = De reden
web_reason_close = Verberg de reden
web_reason_allowed = [Toegestaan] voor *{ $crawler }*.
web_reason_blocked = [Geblokkeerd] voor *{ $crawler }*.
web_reason_show_line = Toon regel { $line }
web_reason_no_rules = Het bestand bevat geen instructies voor deze crawler.
web_reason_for_everyone = Deze crawler heeft geen eigen instructies, en volgt daarom die voor iedereen (`*`).
web_reason_own_rules = Deze crawler volgt alleen de instructies voor `{ $name }`.
web_reason_match = Regel { $line } komt overeen: `{ $rule }`.
web_reason_allowed_elsewhere =
    { $profile ->
        [google] Zoals Google het bestand leest, is de URL toegestaan.
        [bing] Zoals Bing het bestand leest, is de URL toegestaan.
        [yandex] Zoals Yandex het bestand leest, is de URL toegestaan.
        [legacy] Zoals een oudere crawler het bestand leest, is de URL toegestaan.
       *[rfc9309] Zoals een crawler die de standaard volgt het bestand leest, is de URL toegestaan.
    }
web_reason_blocked_elsewhere =
    { $profile ->
        [google] Zoals Google het bestand leest, is de URL geblokkeerd.
        [bing] Zoals Bing het bestand leest, is de URL geblokkeerd.
        [yandex] Zoals Yandex het bestand leest, is de URL geblokkeerd.
        [legacy] Zoals een oudere crawler het bestand leest, is de URL geblokkeerd.
       *[rfc9309] Zoals een crawler die de standaard volgt het bestand leest, is de URL geblokkeerd.
    }

web_crawlers_title = Wie de site mag crawlen
web_crawlers_lead = Met een schakelaar blokkeer je de hele site voor die crawlers.
web_crawlers_find = Zoek een crawler
web_crawlers_find_example = GPTBot of OpenAI
web_crawlers_none_found = kapu kent die crawler niet. Onder Test kun je elke naam proberen.
web_crawlers_count =
    { $number ->
        [one] { $number } crawler
       *[other] { $number } crawlers
    }
web_crawlers_shut_out = { $number } van { $total } buitengesloten
web_crawlers_left_out =
    { $number ->
        [one] { $number } andere wordt niet getoond. Zoek op naam.
       *[other] { $number } andere worden niet getoond. Zoek op naam.
    }
web_crawlers_unnamed = Elke crawler die niet in het bestand wordt genoemd
web_crawlers_retired = niet meer in gebruik
web_crawlers_disobeys = houdt zich er mogelijk niet aan
web_crawlers_partly_blocked = Deels geblokkeerd
web_crawlers_undecided = Onbepaald
web_crawlers_block = Blokkeer
web_crawlers_block_whom = Blokkeer { $who }

web_purpose_search = Zoekmachines
web_purpose_search_summary = Ze tonen je pagina's in de zoekresultaten.
web_purpose_ai_training = AI-training
web_purpose_ai_training_summary = Ze verzamelen tekst om AI-modellen te trainen.
web_purpose_ai_search = AI-zoekmachines
web_purpose_ai_search_summary = Ze zoeken pagina's die in AI-antwoorden als bron kunnen worden genoemd.
web_purpose_ai_user = AI-assistenten
web_purpose_ai_user_summary = Ze openen een pagina als iemand erom vraagt.
web_purpose_seo = SEO-tools
web_purpose_seo_summary = Ze brengen links in kaart voor marketingtools.
web_purpose_ads = Advertenties
web_purpose_ads_summary = Ze controleren pagina's waarop advertenties staan of waar advertenties naartoe leiden.
web_purpose_social = Linkvoorbeelden
web_purpose_social_summary = Ze maken de voorbeeldweergave van een gedeelde link.
web_purpose_archive = Archieven
web_purpose_archive_summary = Ze bewaren kopieën van het web.
web_purpose_other = Andere tools
web_purpose_other_summary = Monitoring, feedlezers en meer.
web_purpose_unknown = Onbekende crawlers
web_purpose_unknown_summary = Crawlers waarover kapu geen gegevens heeft.

web_pages_title = Controleer je pagina's
web_pages_lead = Eén verdwaalde noindex houdt een pagina uit de zoekresultaten, zelfs met een perfecte robots.txt.
web_pages_without_server = Deze pagina mag je site niet uitlezen vanuit de browser. Wil je ook headers controleren, of alle pagina's tegelijk, installeer dan kapu en voer `kapu serve` uit.
web_pages_question = Kan deze pagina worden geïndexeerd?
web_pages_will_paste = Ik plak de broncode van de pagina
web_pages_use_draft = Gebruik mijn concept, niet het bestand dat online staat
web_pages_source = Broncode van de pagina
web_pages_source_hint = Open de pagina, klik erop met de rechtermuisknop en kies “Paginabron weergeven” (View page source). Selecteer alles, kopieer het en plak het hier. Dit gaat het makkelijkst op een computer.
web_pages_check = Controleer pagina

web_audit_title = Audit van de hele site
web_audit_lead = kapu volgt je links en sitemaps zoals Google dat zou doen, en maakt een rapport.
web_audit_site = Site voor de audit
web_audit_limit = Stop na
web_audit_size = { $number } pagina's
web_audit_start = Start de audit
web_audit_stop = Stop
web_audit_open_report = Open het rapport
web_audit_pages_read = Gelezen pagina's
web_audit_progress =
    { $number ->
        [one] Tot nu toe { $number } pagina gevonden, { $read } gelezen.
       *[other] Tot nu toe { $number } pagina's gevonden, { $read } gelezen.
    }

web_publish_title = Zet het bestand op je site
web_publish_lead = kapu kan je site niet wijzigen. Deze stappen duren ongeveer vijf minuten.
web_publish_example = Dit is het voorbeeld, en dat is niet voor jouw site gemaakt. [Begin met je eigen bestand].
web_publish_see_changes = Bekijk wat er verandert
web_publish_take = Download of kopieer het bestand
web_publish_put = Zet het op de juiste plek
web_publish_check = Controleer of het online staat
web_publish_see_in_google = Bekijk het in Google
web_publish_unchanged = Je hebt niets gewijzigd, dus er is niets om te publiceren.
web_publish_compared_with_no_file = Vergeleken met een site zonder robots.txt:
web_publish_compared_with_file = Vergeleken met { $name }, zoals geladen op { $time }:
web_publish_may_have_file = Misschien heeft je site al een bestand: WordPress, Blogger en Shopify maken er zelf een. Dit bestand komt daarvoor in de plaats, dus vergelijk ze eerst.
web_publish_compare_with_live = Vergelijk met het bestand dat nu op mijn site staat
web_publish_see_overview = Bekijk het overzicht
web_publish_compare = Vergelijk
web_publish_download = Download robots.txt
web_publish_copy = Kopieer tekst
web_publish_backup = [Bewaar een back-up van het oude bestand.] Dan kun je terug.

web_step_copy = Kopieer het bestand.
web_step_download = Download het bestand. De naam moet precies `robots.txt` zijn, dus wijzig de naam als je browser er een nummer aan heeft toegevoegd.

web_step_blogger_settings = Open in Blogger *Instellingen* (Settings) en scrol naar *Crawlers en indexering* (Crawlers and indexing).
web_step_blogger_enable = Zet *Enable custom robots.txt* aan.
web_step_blogger_paste = Kies *Custom robots.txt*, plak het bestand in de plaats van wat er staat, en sla op.
web_step_blogger_back = Wil je terug naar het eigen bestand van Blogger, zet de instelling dan uit.

web_step_yoast_open = Open *Yoast SEO* › *Tools* › *File editor*. Als je *Create robots.txt file* ziet, kies dat dan.
web_step_yoast_paste = Plak het bestand in de plaats van wat er in het vak voor robots.txt staat. Verander niets in het vak voor .htaccess.
web_step_yoast_save = Kies *Save changes to robots.txt*.
web_step_yoast_no_editor = Als er geen *File editor* is, heeft je hostingprovider die uitgezet. Volg de stappen voor WordPress zonder plugin.
web_step_yoast_drops_codes = Je bestand bevat codes zoals `%C3`. De editor van Yoast kan die weglaten, en dan zou een instructie andere pagina's blokkeren. Volg de stappen voor WordPress zonder plugin.

web_step_rank_math_open = Open *Rank Math SEO* › *General Settings* › *Edit robots.txt*. Als dat ontbreekt, zet Rank Math dan op *Advanced Mode*.
web_step_rank_math_paste = Plak het bestand in de plaats van wat er staat, en kies *Wijzigingen opslaan* (Save Changes).
web_step_rank_math_locked = Als het vak is vergrendeld, heeft je site een echt bestand, en dat gaat voor. Volg de stappen voor WordPress zonder plugin.
web_step_rank_math_discourage = Zorg dat er in WordPress onder *Instellingen* (Settings) › *Lezen* (Reading) geen vinkje staat bij *Zoekmachines ontmoedigen deze site te indexeren* (Discourage search engines from indexing this site). Zolang het vinkje er staat, gebruikt Rank Math je tekst niet.

web_step_wordpress_open = Open het bestandsbeheer van je hostingprovider, of een FTP-programma.
web_step_wordpress_folder = Ga naar de hoofdmap van de site. Die bevat meestal `wp-content`, en heet vaak `public_html`.
web_step_wordpress_upload = Upload het bestand naar die map.
web_step_wordpress_no_file = Als je daar geen robots.txt ziet, is dat normaal: WordPress maakt er zelf een virtuele. Jouw bestand komt daarvoor in de plaats, en plugins kunnen er dan niets meer aan toevoegen.
web_step_wordpress_discourage = Zorg dat er in WordPress onder *Instellingen* (Settings) › *Lezen* (Reading) geen vinkje staat bij *Zoekmachines ontmoedigen deze site te indexeren* (Discourage search engines from indexing this site).

web_step_shopify_open = Open *Online Store*. Kies *Code bewerken* (Edit code) in het menu van je gepubliceerde thema.
web_step_shopify_template = Open `robots.txt.liquid` in de map templates. Als dat er niet is, voeg dan een template van het type *robots* toe.
web_step_shopify_add = Laat de eigen code van Shopify staan en voeg er alleen je nieuwe instructies aan toe, elk onder de bijbehorende `User-agent`-regel. Sla daarna op.
web_step_shopify_whole_file = Je kunt het hele bestand in de plaats van die code plakken. Shopify raadt dat af, omdat de eigen instructies van Shopify dan niet meer worden bijgewerkt.
web_step_shopify_back = Wil je terug naar het eigen bestand van Shopify, verwijder dan de template.

web_step_panel_open = Open *Bestandsbeheer* (File Manager) bij je hostingprovider.
web_step_panel_folder = Ga naar de hoofdmap van de site: meestal `public_html` in cPanel en bij Hostinger, en `httpdocs` in Plesk.
web_step_panel_upload = Upload het bestand naar die map, in de plaats van het oude.
web_step_panel_several_sites = Als je account meerdere sites heeft, heeft elke site een eigen map.

web_step_static_folder = Zet het in de map waaruit bestanden ongewijzigd worden gekopieerd: `public` bij Astro, Vite en Next.js, `static` bij Hugo, of de hoofdmap bij Jekyll.
web_step_static_deploy = Bouw de site en zet die online.
web_step_static_top_only = Crawlers lezen alleen het bestand op het hoogste niveau van een host. Een bestand in een map, zoals `you.github.io/project/robots.txt`, doet niets.

web_live_check = Controleer het online bestand
web_live_on_other_site = Je concept staat op { $checked }. Maar dit bestand is voor { $host }, dus controleer die site ook.
web_live_result = *{ $host }:* { $headline }
web_live_done = Klaar: verder met online bestand
web_live_cause_cache = Het oude bestand staat mogelijk nog in een cache. Leeg de cache van je site en van je CDN, en probeer het opnieuw.
web_live_cause_place = Het bestand staat mogelijk in de verkeerde map, of heeft een andere naam dan `robots.txt`.
web_live_cause_plugin = Een plugin voegt mogelijk eigen regels toe. Ook Cloudflare kan dat doen, via “Bot traffic” in de beveiligingsinstellingen.
web_live_still_to_change = Wat je concept nog zou veranderen:

web_console_optional = Google leest het bestand meestal binnen een dag opnieuw, dus dit is optioneel.
web_console_report = Kies je site in Search Console, open *Instellingen* (Settings) en daarna het rapport *robots.txt*.
web_console_version = Kies het bestand om te zien welke versie Google heeft.
web_console_recrawl = Als dat de oude is, open dan het menu naast het bestand en kies *Request a recrawl*.
web_console_open = Open Search Console
