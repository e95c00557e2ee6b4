### kapu in Hungarian. This is a model-made translation, which no native speaker has checked.
###
### Each section is a file of `en`, whose comments say what the variables hold.
### docs/languages.md has the glossary and the rules.

## common.ftl

language_name = Magyar

list_more = még { $number } másik

count_findings = { $number } megállapítás

one_second = 1 másodperc
some_seconds = { $number } másodperc

about = { $subject }: { $what }
with_advice = { $what }; { $advice }
two_sentences = { $first } { $second }

severity_name =
    { $severity ->
        [error] hiba
        [warning] figyelmeztetés
       *[note] megjegyzés
    }
label_help = teendő

hint_lists_all = { $what }; teljes lista: { $flag }
hint_for_a_table = { $what }; táblázathoz adja meg ezt: { $flag }
hint_see = { $what } (lásd: { $flag })
hint_opens_it = { $what }; ezzel engedélyezheti: { $flag }
hint_shows_why = az okát ez mutatja meg: { $command }; { $what }
hint_what_is_lost = ez megmutatja, mi vész el: { $command }
hint_convert = alakítsa át ezzel: { $command }
hint_see_findings = nézze meg, mit talál ez a parancs: { $command }
hint_fix = { $number } javítható ezzel: { $flag }.
hint_both_fixes = { $safe_number } javítható ezzel: { $safe_flag }, további { $unsafe_number } pedig ezzel: { $unsafe_flag }.
hint_format = { $file } megváltozna; a módosításhoz { $check_flag } helyett ezt adja meg: { $write_flag }

error_empty_agent = az egyik robot neve üres; adjon meg egy robotot, vagy a `*` jelet egy olyanhoz, amelyet a fájl nem nevez meg
error_agent_list = ez a robotnév listának tűnik: { $name }; minden robotot külön adjon meg
error_purpose_for_agent = { $name } egy felhasználási cél; adja meg valamelyik robotját, például: { $example }
error_no_agents = nincs megadva robot; adjon meg legalább egyet, vagy hagyja el a listát, hogy az összehasonlítás mindegyikre kiterjedjen
error_not_a_url = { $text } nem URL; adjon meg egy / jellel kezdődő útvonalat vagy egy teljes http(s) URL-t
error_no_site = ebből nem derül ki, melyik webhelyen van: { $url }; adjon meg teljes http(s) URL-t
error_invalid_url = { $url } nem érvényes URL: { $cause }
error_agents_without_edit = meg vannak adva robotok, de nincs hozzájuk útvonal vagy várakozási idő
error_opened_and_closed = ugyanaz egyszerre van engedélyezve és tiltva; csak az egyiket tartsa meg
error_open_and_staging = az open és a staging sablon ellentmond egymásnak; csak az egyiket tartsa meg
error_shop_pages_without_shop = meg van adva kosár-, pénztár- vagy fiókoldal, de ezeket csak a shop sablon tiltja
error_not_text = { $file } nem szöveg; mentse egyszerű szövegként
error_oversize = { $file } nagyobb annál az 512 000 bájtnál, amennyit a robotok elolvasnak; rövidítse le
error_not_utf8 = { $file }:{ $line }: ez a sor nem UTF-8 kódolású; mentse a fájlt UTF-8 kódolással
error_no_expectations = { $file } nem tartalmaz elvárást; adjon hozzá egy [[expect]] táblát
error_unknown_operation = nincs ilyen nevű művelet: { $name }
error_malformed_request = a kérés nem olyan, amilyet a művelet vár: { $cause }
error_binary_page = az oldal nem szöveg; előbb csomagolja ki, ha pedig PDF vagy hasonló fájl, csak a fejléceit adja meg
error_answer_too_large = a válasz nagyobb lenne, mint { $mebibytes } MiB; egyszerre kevesebb robotra kérdezzen rá
error_too_many_checks = Egyszerre legfeljebb { $urls } URL-t és { $agents } robotot teszteljen.
error_too_many_values = Egy fajtából legfeljebb { $max } értéket adjon meg.
error_value_too_long = Az egyik URL vagy név hosszabb, mint { $max } bájt.

config_syntax = { $cause }
config_too_large = a fájl túl nagy: több mint { $number } kulcsot, értéket és jelet tartalmaz; több fájlra kell bontani
config_unknown_profile = a profilok a következők: { $profiles }
config_unknown_severity = itt error, warning vagy note állhat
config_not_a_url = az URL-nek így kell kezdődnie: /, http:// vagy https://
config_not_a_pattern = a mintának / vagy * jellel kell kezdődnie
config_pattern_for_robots_txt = a minták magára a /robots.txt fájlra nem vonatkoznak, így ez semmit sem tesztel
config_empty_table = ez a tábla semmit sem tesztel; kell bele egy agent, valamint allow, allow-all, block vagy block-all

## audit.ftl

audit_obstacle_rule = a robots.txt { $line }. sora ({ $rule })
audit_obstacle_unreachable = az elérhetetlen robots.txt

audit_http_status = HTTP { $status }
audit_system_error = { $cause }
audit_endless_redirects = az átirányításai nem érnek véget
audit_file_not_fetched = nem sikerült lekérni: { $cause }
audit_start_page_not_fetched = { $url } lekérése nem sikerült: { $cause }
audit_no_page_read = egyetlen oldalt sem sikerült beolvasni: { $url } { $cause }

audit_cause_indexable = indexelhető
audit_cause_blocked = { $obstacle } miatt tiltott
audit_cause_outside = a mappán kívül esik
audit_cause_proxied = a `_redirects` egyik sora alapján egy szerverről vagy függvényből érkezik
audit_cause_local_failure = egy ezen a számítógépen fellépett hiba miatt nem volt beolvasható
audit_cause_not_reached = az audit leállásáig nem lett beolvasva
audit_cause_challenge = robotszűrő teszttel válaszol
audit_cause_denied = HTTP { $status } választ ad a kapu kérésére
audit_cause_no_answer = nem válaszol ({ $cause })
audit_cause_no_location = HTTP { $status } választ ad cél-URL nélkül
audit_cause_status = HTTP { $status } választ ad
audit_cause_endless_redirects = vég nélkül átirányít
audit_cause_redirect =
    { $means ->
        [refresh] meta refresh címkével átirányít ide: { $url }
        [script] szkripttel átirányít ide: { $url }
       *[status] HTTP { $status } kóddal átirányít ide: { $url }
    }
audit_cause_noindex = { $statement } utasítást tartalmaz
audit_cause_noindex_by_script = egy szkripttől { $statement } utasítást kap
audit_cause_error_page = azonos azzal az oldallal, amelyet a tárhely a hiányzó URL-eknél mutat
audit_cause_no_content = nem tartalmaz semmit
audit_cause_like_made_up_url = ugyanazt a szöveget mutatja, mint egy nem létező URL
audit_cause_canonical = ezt adja meg kanonikus URL-ként: { $url }

audit_gist_no_answer = nincs válasz
audit_gist_challenge = robotszűrő teszt
audit_gist_redirect = átirányítás ide: { $url }
audit_gist_noindex = noindex utasítást tartalmazó oldal
audit_gist_canonical = oldal ezzel a kanonikus URL-lel: { $url }
audit_gist_page = indexelhető oldal
audit_gist_file_allows = fájl, amely engedélyezi ezt: { $path }
audit_gist_file_blocks = fájl, amely tiltja ezt: { $path }

audit_verdict_closed = { $agent } a kapu által talált oldalak egyikét sem tudja indexelni.
audit_verdict_errors = A webhelyen olyan hibák vannak, amelyek befolyásolják a megjelenését a keresésben.
audit_verdict_undecided = A kapu túl keveset tudott beolvasni a webhelyből ahhoz, hogy megítélje.
audit_verdict_warnings = A webhelyen olyan problémák vannak, amelyek valószínűleg ártanak neki a keresésben.
audit_verdict_sound = A kapu sem hibát, sem figyelmeztetést nem talált a webhelyen.
audit_verdict_sound_in_part = A kapu sem hibát, sem figyelmeztetést nem talált a webhely beolvasott részében.
audit_verdict_sound_by_chosen_rules = A kiválasztott ellenőrzések sem hibát, sem figyelmeztetést nem találtak.
audit_verdict_staging_closed = { $agent } a tesztwebhely egyetlen oldalát sem tudja indexelni, és ez így van rendjén.
audit_verdict_page_indexable = { $url } indexelhető { $agent } számára.
audit_verdict_page_has_faults = { $url } indexelhető { $agent } számára, de vannak javítandó problémák.
audit_verdict_page_text_lost = { $url } indexelhető { $agent } számára, de a szövegéből { $percent }% nem jut el a robothoz.
audit_verdict_page_in_doubt = A kapu nem tudta teljesen ellenőrizni ezt az oldalt, így nem tudja megmondani, indexelhető-e: { $url }.
audit_verdict_page_unknown = A kapu nem tudja megítélni ezt az oldalt ({ $url }), mert { $cause }.
audit_verdict_page_blocked = { $agent } nem tudja elolvasni ezt az oldalt ({ $url }), mert { $cause }.
audit_verdict_page_kept_out = { $agent } valószínűleg nem indexeli ezt az oldalt ({ $url }), mert { $cause }.
audit_indexable_share = A kapu által talált { $total } URL közül { $number } indexelhető { $agent } számára.
audit_partial = Ez az audit csak részleges.

audit_doubt_stopped = Az audit nem tudott végigfutni, ezért nem minősítheti megfelelőnek a webhelyet.
audit_doubt_no_rules = Minden ellenőrzés ki van kapcsolva, ezért az audit nem minősítheti megfelelőnek a webhelyet.
audit_doubt_start_redirects = A kiinduló oldal olyan címre irányít át, amelyre az audit nem terjedt ki: { $url }. Inkább azt a címet auditálja.
audit_doubt_blank =
    { $blank ->
        [shell] A kiinduló oldalon nincs sem szöveg, sem link, amíg a szkriptjei le nem futnak, így a kapu semmit sem látott a webhelyből.
        [after-scripts] A kiinduló oldalon a szkriptjei lefutása után sincs sem szöveg, sem link.
       *[no-bytes] A kiinduló oldal üres: a szerver semmit sem küld.
    }
audit_doubt_start_not_html = A kapu nem talált követhető linket, mert a kiinduló oldal nem HTML-ként érkezik.
audit_doubt_start_blocked = A kiinduló oldal { $cause }, ezért a robot nem tudja követni a linkjeit.
audit_doubt_start_unread = A kiinduló oldal { $cause }, ezért a linkjeit a kapu nem követte.
audit_doubt_unjudged = A kapu { $total } oldalból { $number } oldalt nem tudott megítélni, ez pedig túl sok ahhoz, hogy megfelelőnek minősítse a webhelyet.

audit_note_page_limit = Az audit { $number } oldal után leállt, de van még több is. Az azokra mutató linkek és kanonikus URL-ek nem lettek ellenőrizve.
audit_note_alternate_limit = Az oldalon megadott URL-ek közül csak { $number } lett beolvasva.
audit_note_blocked_pages = { $number } tiltott oldal nem lett beolvasva, így a kapu nem tudja megmondani, van-e ott noindex.
audit_note_unjudged =
    { $number ->
        [one] { $number } oldalt nem sikerült megítélni: { $url } { $cause }.
       *[other] { $number } oldalt nem sikerült megítélni. Például { $url } { $cause }.
    }
audit_note_pages_outside =
    { $number ->
        [one] { $url } a mappán kívül esik, és nem lett ellenőrizve.
       *[other] Ezen a gazdagépen { $number } URL a mappán kívül esik, és nem lett ellenőrizve. Az egyik: { $url }.
    }
audit_note_pages_cut =
    { $number ->
        [one] Ebből az oldalból csak az első { $mebibytes } MiB lett beolvasva: { $url }.
       *[other] { $number } oldalból csak az első { $mebibytes } MiB lett beolvasva. Az egyik: { $url }.
    }
audit_note_canonicals_elsewhere =
    { $number ->
        [one] { $url } másik webhelyen lévő kanonikus URL-t ad meg, amelyet a kapu nem kért le.
       *[other] { $number } oldal másik webhelyen lévő kanonikus URL-t ad meg, amelyet a kapu nem kért le. Az egyik oldal: { $url }.
    }
audit_note_blank_pages =
    { $number ->
        [one] A kapu sem szöveget, sem linket nem látott ezen az oldalon: { $url }.
       *[other] A kapu { $number } oldalon sem szöveget, sem linket nem látott, például itt: { $url }.
    } { $blank ->
        [shell] Lehet, hogy szkriptek adnak hozzá ilyet.
        [bare] Előfordulhat, hogy a keresőmotorok kihagyják az ilyen oldalt.
        [after-scripts] A szkriptek futtatásakor sem jelent meg ilyen.
       *[no-bytes] A szerver semmit sem küld, az üres oldalt pedig a keresőmotorok kihagyják.
    }
audit_note_start_not_html = A kapu nem olvasott be címkéket és linkeket itt: { $url }. Ha ez weboldal, a Content-Type fejlécében `text/html` értéknek kell állnia.
audit_note_overlong_links = A kapu nem követte azokat a linkeket, amelyek hosszabbak, mint { $bytes } bájt. Az egyik itt található: { $url }.
audit_note_too_many_urls = Van olyan oldal, amely túl sok URL-t tartalmaz, ezért a kapu csak az elsőket követte. Az egyik ilyen oldal: { $url }.
audit_note_links_to_twin = Néhány link más protokollal vagy eltérő `www.` előtaggal hivatkozik erre a webhelyre. Ezek nem lettek ellenőrizve.
audit_note_cloudflare_links = A /cdn-cgi/ alatti linkek nem lettek ellenőrizve, mert az a Cloudflare saját mappája.
audit_note_files_elsewhere = Néhány oldal másik gazdagépről vagy más protokollal tölt be fájlokat. A kapu nem ellenőrizte, hogy az ottani robots.txt tiltja-e őket.
audit_note_alternates_elsewhere = Néhány hreflang-bejegyzés más webhelyekre mutat. Ezeket a kapu nem kérte le, így a visszamutató linkjeiket sem ellenőrizte.
audit_note_scripts_not_run = A szkriptek nem futottak, így a kapu nem látta, ha egy szkript noindex utasítást, kanonikus URL-t vagy linket ad hozzá.
audit_note_not_rendered =
    { $number ->
        [one] { $url } renderelése nem sikerült, ezért a kapu csak a HTML-kódját értékelte: { $cause }.
       *[other] { $number } oldal renderelése nem sikerült, ezért a kapu csak a HTML-kódjukat értékelte. Az egyik { $url }: { $cause }.
    }
audit_note_rendered_without_files =
    { $number ->
        [one] { $url } renderelésekor hiányzott a szkriptek, stílusok vagy adatok egy része.
       *[other] { $number } oldal renderelésekor hiányzott a szkriptek, stílusok vagy adatok egy része, például itt: { $url }.
    } A kapu nem küld POST-kéréseket, és nem tud betölteni olyan fájlt, amely hibát ad, vagy a mappán kívül esik.
audit_note_interrupted = Az audit megszakadt.
audit_note_server_stays_busy = A kapu leállt, mert a szerver újra és újra azt válaszolta, hogy túlterhelt.
audit_note_more_failures = További { $number } ugyanígy nem volt beolvasható.
audit_note_slowed_down = A kapu lassított, mert a szerver túlterhelt volt, vagy lassabban kezdett válaszolni.
audit_note_not_asked_as_crawler = Egyik kérés sem a robot saját User-Agent fejlécével ment ki, így a kapu nem tudja megmondani, hogy a szerver másként kezeli-e a robotot.
audit_note_made_up_url_blocked = A robot számára tilos egy kitalált URL lekérése, így a kapu nem tudja megmondani, hogy a hiányzó oldalak 404-es választ adnak-e.
audit_note_made_up_url_unanswered = Egy kitalált URL-re nem jött egyértelmű válasz, így a kapu nem tudja megmondani, hogy a hiányzó oldalak 404-es választ adnak-e.
audit_note_made_up_url_noindex = Egy kitalált URL noindex utasítást tartalmazó oldalt ad, így a hibás link úgy fest, mintha ilyen oldalra mutatna.
audit_note_endless_links = Néhány linket a kapu nem követett, mert újabb és újabb URL-eken ugyanarra az oldalra vezetnek.
audit_note_origin_limit = A kapu csak { $number } másik gazdagéptől kérte le a robots.txt fájlt, így a további gazdagépeken lévő fájlokat nem értékelte.
audit_note_stylesheet_limit = A kapu csak { $number } stíluslapban keresett tiltott betűtípusokat.
audit_note_stylesheets_unread = Ezek a stíluslapok átirányítanak vagy hibát adnak, ezért a kapu nem keresett bennük tiltott fájlokat: { $urls }.
audit_note_finding_limit = Ennél az ellenőrzésnél csak az első { $number } megállapítás szerepel a listában: { $rule }.
audit_note_rules_off = Ezek az ellenőrzések ki vannak kapcsolva: { $rules }.
audit_note_baseline_origin = Az alapállapot erről a címről készült: { $origin }, ezért a kapu útvonal szerint hasonlította össze az URL-jeit.
audit_note_baseline_view = Az alapállapot másik robothoz készült, vagy a két audit közül csak az egyik vonatkozik tesztwebhelyre. Ezért egyik megállapítás sem számít javítottnak.
audit_note_sitemap_unanswered = A kapu nem tudta megállapítani, hogy { $url } webhelytérkép-e: { $cause }.
audit_note_robots_outside = { $url } nincs a mappában, ezért a kapu minden oldalt engedélyezettnek vett.
audit_note_entries_elsewhere = A webhelytérképekben { $number } bejegyzés nem ezen a webhelyen van, és nem lett ellenőrizve.
audit_note_no_sitemap = A kapu nem talált webhelytérképet, így kimaradhattak azok az oldalak, amelyekre nem vezet link.
audit_note_sitemaps_outside = Ezek a webhelytérképek a mappán kívül esnek, és nem lettek beolvasva: { $sitemaps }.

audit_note_folder = Ez egy mappa, így csak a `_headers` és a `_redirects` fájlból derül ki, mit tenne hozzá a tárhely.
audit_note_base_guessed = A kapu úgy vette, hogy a mappa ezen a címen érhető el: { $url }.
audit_note_unfollowed_links = Ezek kimaradtak, mert a webhelyen kívülre mutató hivatkozások: { $links }.
audit_note_error_pages_unread = Ezek „nem található” oldalnak tűnnek, és nem lettek beolvasva: { $files }.
audit_note_host_files_unread = A kapu nem olvassa be az itt megadott átirányításokat és fejléceket: { $files }.
audit_lines =
    { $number ->
        [one] { $lines }. sor
       *[other] sorok: { $lines }
    }
audit_note_host_lines_unread = A kapu nem tudta beolvasni `{ $file }` egy részét ({ $lines }).
audit_note_conditional_redirects = A kapu kihagyta a `_redirects` fájlból azt a részt ({ $lines }), ahol az eredmény lekérdezéstől, országtól, nyelvtől vagy cookie-tól függ.
audit_note_shadowed_redirects = Létezik fájl egy olyan URL-hez, amelyet a `_redirects` átirányítana ({ $lines }). A kapu a fájlt szolgálta ki, ahogy a Netlify teszi; a Cloudflare Pages átirányítana.

audit_standing =
    { $standing ->
        [indexable] indexelhető
        [canonicalised] nem kanonikus
        [soft-404] soft 404
        [noindex] noindex
        [redirect] átirányítás
        [error] hibás
        [blocked] tiltott
       *[unread] beolvasatlan
    }
audit_standing_count = { $number } { $standing }
audit_standing_meaning =
    { $standing ->
        [indexable] semmi sem tartja távol a keresési találatoktól
        [canonicalised] maga helyett másik URL-t ad meg indexelésre
        [soft-404] azt írja, „nem található”, de 200-as választ ad
        [noindex] azt kéri, hogy ne kerüljön a keresési találatok közé
        [redirect] másik URL-re vezet
        [error] hiányzik, vagy a szervere hibát ad
        [blocked] a robots.txt nem engedi oda a robotot
       *[unread] a kapu nem tudta megnézni
    }

audit_question =
    { $question ->
        [fetch] lekérés
        [index] indexelés
        [follow] követés
        [render] renderelés
       *[also] továbbá
    }
audit_answer_yes = igen
audit_answer_no = nem
audit_answer_unknown = ?
audit_reason_allowed = a robots.txt engedélyezi; { $outcome }
audit_reason_blocked = { $obstacle } miatt tiltott
audit_reason_it = az oldal { $cause }
audit_reason_only_url = a szövege kimarad a keresési találatokból, de az URL-je még megjelenhet ott
audit_reason_not_forbidden = sem címke, sem fejléc nem tiltja
audit_reason_statement = { $statement }
audit_reason_text_lost = a tiltott fájlok nélkül a szövegéből { $percent }% hiányzik
audit_reason_assets = { $total } erőforrásból { $blocked } tiltott

audit_count_urls = { $number } URL
audit_baseline_summary = Az alapállapot óta: { $new } új, { $mended } javítva, { $known } továbbra is fennáll.
audit_baseline_unchecked = Az alapállapotból { $number } megállapítást nem sikerült újra ellenőrizni.

audit_text_page_heading = { $url }, { $agent } számára
audit_text_summary = { $findings } { $pages } oldalon, ahogy { $agent } látja: { $standings }.
audit_text_more_findings = … és még { $number }; a többi formátum mindet felsorolja
audit_text_help_label = teendő:
audit_text_from = innen: { $urls }
audit_text_also = itt is: { $urls }
audit_text_mended_label = javítva
audit_hint_owner_can_pass = A tulajdonos megadhatja ezt: { $flag }.
audit_hint_pass = Ha változtatna ezen, adja meg ezt: { $flag }.
audit_hint_other_user_agent = ellenőrizze a címet, vagy próbálkozzon más { $flag } értékkel
audit_hint_slow_pace = { $seconds } mp várakozás a kérések között, ahogy a Crawl-delay kéri; a tulajdonos megadhatja ezt: { $flag }
audit_progress = { $read } / { $found } oldal; a Ctrl-C jelentést ad az eddigiekről
audit_csv_incomplete_help = ne tekintse ezt az összes probléma listájának

audit_html_title = Bejárási audit
audit_html_page_title = Oldalellenőrzés
audit_html_subtitle = { $url }, ahogy { $agent } látja
audit_html_first_heading = Ezzel kezdje
html_contents_label = Tartalom
audit_html_standings_heading = Mi lesz az egyes URL-ekkel
audit_html_findings_heading = Megállapítások
audit_html_new_findings_heading = Új megállapítások
audit_html_known_heading = Az alapállapotból már ismert
audit_html_mended_heading = Az alapállapot óta javítva
audit_html_no_findings = Nincs.
audit_html_notes_heading = Amit a kapu nem látott
audit_html_see_notes = Nézze meg, mit nem tudott ellenőrizni a kapu
audit_html_pages_heading = Oldalak
audit_html_answers_heading = Amit a robotnak szabad
audit_html_assets_heading = Az oldalhoz szükséges fájlok
audit_html_screenshots_heading = Ki mit lát
audit_html_visitor = Egy látogató, az összes fájllal
audit_html_crawler = { $agent }, a robots.txt által tiltott fájlok nélkül
audit_html_column_url = URL
audit_html_column_standing = Állapot
audit_html_column_cause = Ok
audit_html_column_linked_from = Hivatkozó oldal
audit_html_column_verdict = Eredmény
audit_html_asset_allowed = engedélyezett
audit_html_asset_unknown = nincs ellenőrizve
audit_html_in_sitemap = a webhelytérképben
audit_html_from = Innen érhető el
audit_html_also = Ugyanez itt is
audit_html_source = Forrás
audit_html_filter_label = A megállapítások és az oldalak szűrése
audit_html_filter_placeholder = Szűrés mindenben, például: noindex /shop
audit_html_export_findings = Megállapítások CSV-ben
audit_html_export_pages = Oldalak CSV-ben
audit_html_show_more = Továbbiak
audit_html_matches = Egyező megállapítások: { $findings }. Egyező oldalak: { $pages }.
audit_html_and_more = és még { $number }
audit_html_needs_script = A hosszú listáknak csak az eleje látszik, mert a szkriptek itt ki vannak kapcsolva. Nyissa meg a fájlt böngészőben, hogy az egészet láthassa, szűrhesse és kinyomtathassa.

html_footer = Készítette: kapu { $version }, { $date }
html_help_label = Teendő:
html_help = { $help }.
html_filter_label = A táblázat szűrése
html_filter_placeholder = Szűrés, például: tiltott /shop

reference_lint_heading = Lint-ellenőrzések
reference_audit_heading = Az audit megállapításai
reference_off_by_default = { $summary } (alapból kikapcsolva)
reference_audit_traits = { $severity }; audit találja meg
reference_wrong = Hibás
reference_better = Jobb
reference_lists_all = { $what }; teljes lista: { $command }

## audit_rules.ftl

audit_lint_finding = { $line }. sor: { $what }

audit_listed_but = { $sitemap } felsorolja ezt az URL-t, de az oldal { $cause }
audit_move_into_head_help = helyezze át a `<head>` elejére, minden olyan elem elé, amely a body részbe való

hidden_noindex_summary = Noindex, amelyet a robotok nem látnak
hidden_noindex_explanation = A robot nem kéri le a robots.txt által tiltott oldalt, így a rajta lévő noindex utasítást sem olvassa el soha. Az URL ilyenkor továbbra is megjelenhet a keresési találatok között. Ha azt szeretné, hogy az oldal kimaradjon a találatokból, engedélyezze a robots.txt fájlban, és hagyja rajta a noindex utasítást. Az audit ezt csak akkor találja meg, ha a tiltott oldalak beolvasását is kéri tőle.
hidden_noindex_message = a robotok sosem látják ezt: { $statement }, mert az oldal { $obstacle } miatt tiltott; az URL-je a keresési találatok között maradhat
hidden_noindex_help = engedélyezze az oldalt, hogy a robotok elolvassák rajta a noindex utasítást

unreachable_file_summary = A robots.txt nem kérhető le
unreachable_file_explanation = A /robots.txt kérésére HTTP 429 vagy szerverhiba a válasz, vagy nem jön válasz. A szabvány szerint szerverhiba vagy elmaradt válasz után a robotoknak az egész webhelytől távol kell maradniuk, a Google pedig az első 12 órára leállítja a bejárást. Állítsa be a szervert úgy, hogy HTTP 200 kóddal küldje a fájlt. Ha nem szeretne szabályokat, adjon HTTP 404 választ.
unreachable_file_message = a robots.txt nem kérhető le ({ $cause }), és amíg ez tart, a Google leállítja a webhely bejárását
unreachable_file_help = gondoskodjon róla, hogy 200-as választ adjon, vagy 404-est, ha nincsenek szabályok

misplaced_file_summary = A robots.txt rossz helyen van
misplaced_file_explanation = A robotok csak a /robots.txt címet kérik le, kisbetűvel, a gazdagép gyökerében. A webhelyen ott nincs fájl, van viszont egy mappában, vagy nagybetűket tartalmazó névvel. Azt a fájlt egyetlen robot sem olvassa, így a szabályai semmit sem tiltanak. Helyezze át a /robots.txt címre, és az útvonalait a gazdagép gyökerétől írja.
misplaced_file_message = itt egyetlen robot sem keresi, a webhelyen pedig nincs /robots.txt, így ezek a szabályok hatástalanok
misplaced_file_help = helyezze át a /robots.txt címre, kisbetűvel, a gazdagép gyökerébe

staging_open_summary = A tesztwebhely nyitva áll a keresőmotorok előtt
staging_open_explanation = Az audit azt az információt kapta, hogy ez a webhely nem kerülhet a keresési találatok közé, a robotoknak mégis szabad lekérniük és indexelniük legalább egy oldalát. Védje jelszóval az egész webhelyet, vagy küldjön minden oldallal `X-Robots-Tag: noindex` fejlécet. A `Disallow: /` kevesebbet ér, mert a tiltott URL még megjelenhet a keresési találatok között.
staging_open_message = ez tesztwebhely, a robotoknak mégis szabad lekérniük és indexelniük
staging_open_help = védje jelszóval, vagy küldjön minden oldalhoz `X-Robots-Tag: noindex` fejlécet

broken_sitemap_summary = Hibás webhelytérkép
broken_sitemap_explanation = A webhelytérkép megmondja a keresőmotoroknak, milyen oldalak léteznek, de amelyik részét nem tudják elolvasni, abból nem értesülhetnek az oldalakról. Ez hiba, ha a webhelytérkép tiltott, nem kérhető le, vagy nem olvasható végig. Figyelmeztetés, ha a fájl olvasható, de megsérti a webhelytérkép-protokollt, például rossz a névtere, nem W3C formátumú dátum van benne, vagy 50 000-nél több bejegyzést tartalmaz. Javítsa ki, amit az üzenet megnevez. Ha nincs szüksége a webhelytérképre, vegye ki a robots.txt fájlból vagy az indexfájlból, amely hivatkozik rá.
broken_sitemap_blocked = a robotok nem tudják elolvasni, mert { $obstacle } miatt tiltott
broken_sitemap_blocked_help = engedélyezze a webhelytérképet a robots.txt fájlban, vagy helyezze át egy nem tiltott mappába
broken_sitemap_help = javítsa ki a webhelytérképet, vagy ne hivatkozzon rá többé, ha nincs rá szüksége

blocked_in_sitemap_summary = Tiltott oldalak a webhelytérképben
blocked_in_sitemap_explanation = A webhelytérkép egy oldal lekérésére kéri a robotokat, de a robots.txt tiltja azt az oldalt, vagy azt, amelyre átirányít. A robotok betartják a robots.txt szabályait, így az oldalt nem olvassák el. Ha azt szeretné, hogy az oldal megtalálható legyen a keresésben, engedélyezze. Ha nem, vegye ki a webhelytérképből.
blocked_in_sitemap_message = { $sitemap } az oldal lekérésére kéri a robotokat, de az oldal { $obstacle } miatt tiltott
blocked_in_sitemap_help = vegye ki a webhelytérképből, vagy engedélyezze
blocked_in_sitemap_redirect = az oldal szerepel egy webhelytérképben, de átirányít ide: { $target }, amely { $obstacle } miatt tiltott
blocked_in_sitemap_redirect_help = vegye ki a webhelytérképből

noindex_in_sitemap_summary = Noindex utasítást tartalmazó oldalak a webhelytérképben
noindex_in_sitemap_explanation = A webhelytérképben olyan oldal szerepel, amelyet a keresési találatok között szeretne látni, de azon az oldalon, vagy azon, amelyre átirányít, noindex vagy már lejárt `unavailable_after` dátum van. Az ilyen oldal kimarad a találatokból. Ha azt szeretné, hogy megtalálják, távolítsa el az utasítást. Ha nem, vegye ki az oldalt a webhelytérképből.
noindex_in_sitemap_message = egy webhelytérkép az oldal indexelését kéri, de az oldal { $statement } utasítást tartalmaz
noindex_in_sitemap_help = vegye ki a webhelytérképből, vagy törölje a noindex utasítást
noindex_in_sitemap_redirect = az oldal szerepel egy webhelytérképben, de átirányít ide: { $target }, amelyen noindex van
noindex_in_sitemap_redirect_help = vegye ki a webhelytérképből

garbled_directive_summary = A robotok számára értelmezhetetlen utasítások
garbled_directive_explanation = Egy robots metacímkében vagy X-Robots-Tag fejlécben olyasmi áll, ami utasításnak látszik, de nem az: egy szó, például `no-index`, vagy egy értelmezhetetlen dátum vagy szám. Ez hatástalan, így az elrejteni kívánt oldal megjelenhet a keresési találatok között. Javítsa ki az írásmódot vagy az értéket.
garbled_directive_message = { $text } nem olyan szó, amelyet a robotok ismernek, ezért hatástalan
garbled_directive_help = ilyen formában írja: `noindex`, `max-snippet:20` vagy `unavailable_after: 2030-01-31`

blocked_asset_summary = Az oldalakhoz szükséges tiltott fájlok
blocked_asset_explanation = A robotoknak szabad lekérniük egy oldalt, de a robots.txt tilt egy hozzá szükséges stíluslapot, szkriptet, képet, betűtípust vagy más fájlt. Az oldalt megjelenítő robot így nem azt látja, amit a látogatók. Engedélyezze a fájlt annak a gazdagépnek a robots.txt fájljában, amely kiszolgálja. Kép vagy betűtípus esetén ez csak megjegyzés. A linkelőnézetet készítő robotoknál (ilyen a Twitterbot) az `og:image` vagy a `twitter:image` által megadott kép is számít.
blocked_asset_message =
    { $kind ->
        [stylesheet] { $page } igényli ezt a stíluslapot, de a stíluslap { $obstacle } miatt tiltott
        [script] { $page } igényli ezt a szkriptet, de a szkript { $obstacle } miatt tiltott
        [font] { $page } igényli ezt a betűtípust, de a betűtípus { $obstacle } miatt tiltott
        [data] { $page } szkripttel lekéri ezt a fájlt, de a fájl { $obstacle } miatt tiltott
        [preview-image] { $page } ezt a képet adja meg a linkelőnézetekhez, de a kép { $obstacle } miatt tiltott
       *[image] { $page } igényli ezt a képet, de a kép { $obstacle } miatt tiltott
    }
blocked_asset_help = ha befolyásolja, mit mutat az oldal, engedélyezze ezt az egy fájlt, hogy a robotok úgy lássák az oldalt, ahogy a látogatók
blocked_asset_preview_help = engedélyezze, különben az oldal megosztott linkjeinél nem lesz kép

conflicting_directives_summary = Egymásnak ellentmondó utasítások
conflicting_directives_explanation = Az oldal egyik címkéje vagy fejléce megengedi, amit egy másik tilt, például `index` áll a `noindex` mellett. A Google a szigorúbbat követi, a Yandex viszont a megengedő metacímkét. Így az oldal az egyik keresőmotorban benne lehet, míg a másikban nincs. Törölje azt, amelyik nem felel meg a szándékának. Ha egy metacímke minden robotnak megengedő, és mellette egy szigorúbb szól az egyiküknek, azt a kapu nem jelzi.
conflicting_directives_message = { $permission } és { $prohibition } ellentmond egymásnak: a Google a szigorúbbat követi, a Yandex viszont a megengedő metacímkét
conflicting_directives_help = törölje azt, amelyik nem felel meg a szándékának

missing_comma_summary = Vessző nélküli utasítások
missing_comma_explanation = Az egy címkében vagy fejlécben álló utasítások közé vessző kell. Itt kettőt csak szóköz választ el. A kapu mindkettőt követi, de ezt egyetlen keresőmotor sem ígéri. Tegyen közéjük vesszőt.
missing_comma_message = { $directive } előtt csak szóköz áll, és lehet, hogy a robotok ezt nem értik
missing_comma_help = tegyen vesszőt az utasítások közé

wrong_content_type_summary = A robots.txt nem egyszerű szövegként érkezik
wrong_content_type_explanation = A szabvány szerint a robots.txt fájlt `text/plain` típussal kell kiszolgálni, de a szerver más típust küld, vagy semmilyet. A Google így is elolvassa a fájlt, de lehet, hogy egy szigorúbb robot nem. Állítsa be a szervert úgy, hogy UTF-8 kódolású egyszerű szövegként küldje a fájlt.
wrong_content_type_message = a robots.txt { $content_type } típussal érkezik, egyes robotok pedig csak egyszerű szöveget olvasnak
wrong_content_type_missing = a robots.txt Content-Type nélkül érkezik, egyes robotok pedig csak egyszerű szöveget olvasnak
wrong_content_type_help = ezzel a típussal szolgálja ki: text/plain; charset=utf-8

origin_without_file_summary = A webhely egy másik címén nincs robots.txt
origin_without_file_explanation = Egy robots.txt egyetlen címre (origin) érvényes: egy protokollra, gazdagépre és portra. A webhely hivatkozik egy aldomainre, vagy a saját gazdagépére más protokollal vagy porttal, és azon a címen nincs robots.txt. Ott a robotoknak mindent szabad lekérniük, bármi áll is a fő fájlban. Adjon annak a címnek saját fájlt, vagy irányítsa át a fő címre.
origin_without_file_message = a webhely hivatkozik erre a címre: { $origin }, ahol nincs robots.txt, így az Ön szabályai ott nem érvényesek
origin_without_file_help = adjon neki saját fájlt, vagy irányítsa át a fő címre

blocked_but_linked_summary = Tiltott oldalakra mutató linkek
blocked_but_linked_explanation = Egy oldal olyan oldalra linkel, amelyet a robots.txt tilt. A robotok nem kérik le a tiltott oldalt, de a linkből megismerik az URL-jét, és ez az URL az oldal szövege nélkül megjelenhet a keresési találatok között. Kosárnál vagy bejelentkezési oldalnál ez gyakran nem árt. Ha az URL nem kerülhet a találatok közé, engedélyezze az oldalt, és tegyen rá noindex utasítást.
blocked_but_linked_message = az oldal { $obstacle } miatt tiltott, de { $page } linkel rá, így a szövege nélkül megjelenhet a keresési találatok között
blocked_but_linked_help = ha ez gond, engedélyezze, és tegyen rá noindex utasítást

dead_in_sitemap_summary = Hiányzó vagy hibát adó oldalak a webhelytérképben
dead_in_sitemap_explanation = A webhelytérképben olyan oldal szerepel, amely HTTP-hibával, például 404-essel vagy 500-assal válaszol, vagy ilyen oldalra irányít át. A robotok odamennek, és nem találnak semmi olvasnivalót. Ha az oldal megszűnt, vegye ki a webhelytérképből. Ha léteznie kellene, javítsa ki. Ez figyelmeztetés, ha a felsorolt oldalak többsége nem működik.
dead_in_sitemap_message = az oldal szerepel egy webhelytérképben, de HTTP { $status } választ ad
dead_in_sitemap_redirect = az oldal szerepel egy webhelytérképben, de átirányít ide: { $target }, amely HTTP { $status } választ ad
dead_in_sitemap_help = javítsa ki az oldalt, vagy ha megszűnt, vegye ki a webhelytérképből

obsolete_directive_summary = Elavult utasítások
obsolete_directive_explanation = A `noodp`, a `noydir` és a `nositelinkssearchbox` a keresőmotorok azóta megszűnt funkcióit vezérelte. Nem ártanak, és törölheti őket.
obsolete_directive_message = { $statement } már semmire sincs hatással
obsolete_directive_help = törölje

site_noindex_summary = A webhely azt kéri, hogy ne kerüljön a keresési találatok közé
site_noindex_explanation = A kiinduló oldalon vagy az összes oldal több mint felén noindex van. Az ilyen oldalakat a keresőmotorok kiveszik a találatokból. Ez gyakran akkor marad ott, amikor a tesztwebhely átköltözik a végleges címére. A WordPressben nyissa meg a Beállítások (Settings), majd az Olvasás (Reading) menüpontot, és vegye ki a pipát a „Discourage search engines from indexing this site” jelölőnégyzetből. Máshol a sablonban, valamint a szerver vagy a tárhely által hozzáadott fejlécekben keresse. Csak figyelmeztetés, ha a kiinduló oldal rendben van, és a webhelytérképből az összes ilyen oldal kimarad, mert ez szándékos is lehet. Ha emellett a webhelytérkép a webhely jó részét felsorolja, akkor megjegyzés.
site_noindex_start = a kiinduló oldal { $cause }, ezért kimarad a keresési találatokból
site_noindex_all = { $total } oldalból { $number } kimarad a keresési találatokból, köztük a kiinduló oldal is, amely { $cause }
site_noindex_most = { $total } oldalból { $number } kimarad a keresési találatokból; ez az oldal { $cause }
site_noindex_help = ha azt szeretné, hogy a webhelyet megtalálják, távolítsa el a noindex utasítást; a WordPressben vegye ki a pipát a „Discourage search engines” jelölőnégyzetből itt: Beállítások (Settings), Olvasás (Reading)
site_noindex_unlisted_help = ellenőrizze, hogy valóban mindezeket az oldalakat el akarta-e rejteni, és távolítsa el a noindex utasítást azokról, amelyeket meg kellene találni

site_nofollow_summary = A webhely azt kéri a robotoktól, hogy ne kövessék a linkjeit
site_nofollow_explanation = Egy robots címkében vagy X-Robots-Tag fejlécben `nofollow` áll az indexelhető oldalak több mint felén, vagy egy olyan webhely kiinduló oldalán, amelynek vannak egyetlen webhelytérképben sem szereplő oldalai. Ez az oldal minden linkjére érvényes, a saját oldalaira mutatókra is. Így előfordulhat, hogy a robotok sosem találják meg a webhely többi részét. Ez akkor maradhat ott, ha a `noindex, nofollow` párosból csak a `noindex` lett kivéve. Egyetlen link megjelöléséhez tegye a `rel="nofollow"` attribútumot arra a linkre.
site_nofollow_most = { $total } indexelhető oldalból { $number } oldal tartalmaz nofollow utasítást, és a webhelyen belülre linkel, így lehet, hogy a robotok nem találják meg a linkek mögötti oldalakat
site_nofollow_start = a kiinduló oldalon nofollow van, így lehet, hogy a robotok nem találják meg azokat az oldalakat, amelyekre vezet
site_nofollow_help = ha azt szeretné, hogy a linkelt oldalakat megtalálják, távolítsa el a `nofollow` utasítást a robots címkéből vagy az X-Robots-Tag fejlécből

server_error_summary = Oldalak, amelyeknél a szerver hibázik
server_error_explanation = A szerver hibával, például HTTP 500-zal válaszol, vagy egyáltalán nem válaszol. A Google ilyenkor az egész webhelyet lassabban járja be, és idővel kiveszi ezeket az oldalakat a keresési találatokból. Az ok a szerver hibanaplójából derül ki. HTTP 503 vagy megszakadt kapcsolat esetén a kapu háromszor próbálkozik, így a rövid fennakadást nem jelzi.
server_error_message = ez az oldal { $cause }
server_error_help = keresse meg az okot a szerver hibanaplójában; a tartósan hibát adó oldalak kiesnek a keresési találatokból
server_error_no_answer_help = ellenőrizze, hogy az oldal betöltődik-e böngészőben, és mennyi idő alatt

access_denied_summary = Oldalak, amelyek elutasították a kapu kérését
access_denied_explanation = A szerver HTTP 401, 403 vagy 429 választ ad, vagy az oldal helyett robotszűrő tesztet küld. A kapu nem tudja megmondani, mi áll ezeken az oldalakon. Ha a keresőmotorok is ezt a választ kapják, nem indexelik őket. Sok tűzfal azonban az IP-címük alapján beengedi a valódi robotokat, a tagoknak szóló oldal pedig szándékosan zárt. A Google Search Console URL-ellenőrzés (URL Inspection) eszköze megmutatja, mit kap a Google.
access_denied_message = ez az oldal { $cause }, ezért nem lett értékelve
access_denied_help = ha szerepelnie kellene a keresési találatok között, nézze meg a Search Console URL-ellenőrzés (URL Inspection) eszközével, hogy a Google megkapja-e, és engedje át a kapu kéréseit a tűzfalon
access_denied_slow_down_help = auditálja újra a webhelyet úgy, hogy több idő teljen el a kérések között

agent_treated_differently_summary = A szerver másként kezeli a robotot
agent_treated_differently_explanation = A kapu a saját nevében és a robot User-Agent fejlécével is lekérte a kiinduló oldalt és a robots.txt fájlt, és kétszer is eltérő választ kapott. Az a tűzfal, amely ismeri a robot IP-címeit, joggal utasítja el hamisként a kapu kérését, így az elutasítás ártalmatlan is lehet. A pusztán név alapján működő szabály viszont a valódi robotot is érinti, a feltört webhely pedig gyakran csak a robotokat irányítja át. A Google Search Console URL-ellenőrzés (URL Inspection) eszköze megmutatja, mit kap valójában a Google.
agent_treated_differently_message = ha a kérés { $agent } nevében megy ki, az eredmény: { $for_crawler }; ha viszont a kapu saját nevében: { $for_kapu }
agent_treated_differently_help = lehet, hogy csak egy tűzfal ellenőrzi a robot IP-címeit, ami ártalmatlan; nézze meg a hozzáférési naplóban vagy a Search Console URL-ellenőrzés (URL Inspection) eszközével, mit kap a valódi robot
agent_treated_differently_served_help = keresse meg azt a bővítményt vagy szerverszabályt, amely a robot neve alapján működik; ha Ön nem adott hozzá ilyet, lehet, hogy feltörték a webhelyet
agent_treated_differently_kapu_help = engedje át a kapu kéréseit a tűzfalon, és futtassa újra az auditot, mert nem azt látta, amit a robot lát

broken_link_summary = Hiányzó oldalakra mutató linkek
broken_link_explanation = Egy webhelyen belüli link vagy átirányítás olyan URL-re vezet, amely HTTP 404, 410 vagy hasonló hibával válaszol. A látogatók és a robotok semmit sem találnak ott. A megállapítás a hiányzó URL-t nevezi meg, javítani pedig a rá mutató oldalakat kell. Ha az oldal elköltözött, egy átirányítás az új URL-jére egyszerre megjavítja az összes linket.
broken_link_message = a webhely linkel erre az URL-re, de az URL HTTP { $status } választ ad
broken_link_help = javítsa ki vagy törölje a linket azokon az oldalakon, ahol szerepel, vagy irányítsa át ezt az URL-t a megfelelő oldalra
broken_link_absent_folder = a webhely { $number } URL-re linkel { $url } alatt, de ebben a mappában ott nincs semmi
broken_link_absent_folder_help = javítsa ki vagy törölje a linkeket, kivéve, ha ezen a címen másik projekt fut: { $url }; az élő webhely auditjából kiderül, melyik a helyzet
broken_link_redirect = { $url } erre az URL-re irányít át, de ez HTTP { $status } választ ad
broken_link_redirect_help = állítsa az átirányítást egy létező oldalra
broken_link_start = a kiinduló oldal HTTP { $status } választ ad
broken_link_start_help = ellenőrizze a címet, vagy készítsen kezdőlapot a webhelynek

bad_canonical_summary = Nem működő kanonikus URL-ek
bad_canonical_explanation = A kanonikus URL megmondja a keresőmotoroknak, melyik URL-t indexeljék egy oldalhoz. Hiba, ha ez az URL nem működik, tiltott, vagy noindex van rajta, mert ilyenkor előfordulhat, hogy egyik sem lesz indexelve, és az is hiba, ha az oldalak többsége a kezdőlapot adja meg. Figyelmeztetés, ha ez az URL átirányít, vagy maga is másik kanonikus URL-t ad meg, vagy ha az oldalak többsége ugyanazt a belső oldalt adja meg. Az is figyelmeztetés, ha a keresőmotorok nem tudják használni a kanonikus URL-t: ha egy oldalon két eltérő van, ha olyan attribútuma van, mint a `media`, vagy ha a `<head>` részen kívül áll. A body részbe való elem, például a `<div>` vagy az `<img>`, idő előtt lezárja a head részt.
bad_canonical_message = a kanonikus URL-je { $url }, amely { $cause }
bad_canonical_help = a kanonikus URL legyen az oldal saját URL-je, vagy egy másik, amely indexelhető
bad_canonical_final_help = ez legyen a kanonikus URL: { $url }
bad_canonical_leads_back = a kanonikus URL-je { $url }, amely visszairányít erre az oldalra
bad_canonical_leads_back_help = az legyen a kanonikus URL, amelyet a szerver átirányítás nélkül ad; ezt gyakran a záró perjel beállítása oldja meg
bad_canonical_two = két kanonikus URL-je van, { $first } és { $second }, így lehet, hogy a keresőmotorok mindkettőt figyelmen kívül hagyják
bad_canonical_two_help = csak egyet tartson meg; gyakran a sablon és egy bővítmény is kiírja a sajátját
bad_canonical_outside_head = a kanonikus URL-je { $ending } után áll, ami lezárja a head részt, ezért a Google figyelmen kívül hagyja
bad_canonical_with_attribute = a kanonikus URL címkéjének { $attribute } attribútuma van, ezért a Google figyelmen kívül hagyja
bad_canonical_with_attribute_help = a címkének csak `rel` és `href` attribútumot adjon
bad_canonical_no_url = a kanonikus URL-je ({ $text }) nem webcím
bad_canonical_no_url_help = írja be az oldal teljes URL-jét, https:// kezdettel
bad_canonical_unreachable = a kanonikus URL-je { $url }, olyan gazdagépen, amelyet egyetlen robot sem ér el
bad_canonical_twin = a kanonikus URL-je { $url }, amely a protokollban vagy a `www.` előtagban eltér ettől a webhelytől
bad_canonical_start_elsewhere = a kiinduló oldal azt kéri a keresőmotoroktól, hogy helyette ezt indexeljék: { $url }
bad_canonical_one_for_all = { $total } oldalból { $number } ezt adja meg kanonikus URL-ként: { $url }, és ezzel azt kéri a keresőmotoroktól, hogy vegyék ki ezeket az oldalakat a találatokból
bad_canonical_one_for_all_help = állítsa be a sablont úgy, hogy minden oldal a saját URL-jét kapja kanonikus URL-ként

foreign_canonical_summary = Az oldalak másik webhelyet adnak meg kanonikus URL-ként
foreign_canonical_explanation = Az oldalak több mint fele másik gazdagépen lévő vagy más protokollú URL-t ad meg kanonikus URL-ként. Ez azt kéri a keresőmotoroktól, hogy a másik webhelyet indexeljék, ne ezt. Gyakran a tesztwebhely élesítése vagy a https-re váltás után marad így. Javítsa ki a webhely címét a beállításaiban vagy a buildjében. Ha ez a webhely valóban másolat, a másikat auditálja.
foreign_canonical_message = { $total } oldalból { $number } azt kéri a keresőmotoroktól, hogy helyette másik webhelyet indexeljenek; ez az oldal ezt adja meg: { $url }
foreign_canonical_help = ha { $origin } az igazi webhely, állítsa be ezt a címet a webhely beállításaiban vagy buildjében

bad_hreflang_summary = Nyelvi változatok, amelyeket a Google nem tud összekapcsolni
bad_hreflang_explanation = A hreflang-bejegyzések megmondják a Google-nak, melyik oldalt mutassa az egyes nyelvek olvasóinak. Állhatnak a head részben, `Link` fejlécben vagy webhelytérképben. A Google figyelmen kívül hagyja a bejegyzést, ha nincs benne teljes URL, ha a kódja nem nyelvkód (amilyen a `de` vagy az `en-GB`), vagy ha a head részen kívül áll. A megadott oldalnak indexelhetőnek kell lennie, és vissza kell hivatkoznia erre az oldalra.
bad_hreflang_outside_head = egy hreflang-bejegyzés { $ending } után áll, ami lezárja a head részt, ezért a Google figyelmen kívül hagyja
bad_hreflang_relative = egy hreflang-bejegyzésben { $text } szerepel, de a Google-nak teljes URL kell
bad_hreflang_relative_help = minden URL-t írjon ki teljesen, https:// kezdettel
bad_hreflang_code = { $language } nem olyan hreflang-kód, amelyet a Google támogat
bad_hreflang_code_help = kétbetűs nyelvkódot írjon, esetleg kötőjellel és országkóddal, például `de` vagy `en-GB`
bad_hreflang_twice = ez a hreflang-kód két különböző URL-t ad meg: { $language }
bad_hreflang_twice_help = kódonként egy URL-t tartson meg
bad_hreflang_target = egy hreflang-bejegyzésben { $url } szerepel, amely { $cause }
bad_hreflang_target_help = annak a változatnak az indexelhető URL-jét adja meg, vagy törölje a bejegyzést
bad_hreflang_spelling_help = a bejegyzésekben úgy szerepeljenek az URL-ek, ahogy a szerver írja őket; ezt gyakran a záró perjel beállítása oldja meg
bad_hreflang_no_return = egy hreflang-bejegyzésben { $url } szerepel, amely nem hivatkozik vissza erre az oldalra, ezért a Google figyelmen kívül hagyja a bejegyzést
bad_hreflang_no_return_help = az oldal minden változatában ugyanazok a bejegyzések legyenek: mindegyik változat hivatkozzon önmagára és a többire is

redirect_chain_summary = Kerülőúton haladó vagy célba sosem érő átirányítások
redirect_chain_explanation = Egy URL olyan URL-re irányít át, amely megint átirányít, vagy amelyet a robots.txt tilt. Minden lépés időbe kerül a látogatóknak és a robotoknak. A meta refresh is egy lépésnek számít. Hiba, ha az átirányítások körbeérnek, vagy tíznél több lépésből állnak, mert a Google ilyenkor feladja.
redirect_chain_message = { $number } átirányítás után ér ide: { $url }
redirect_chain_help = irányítson át egyenesen az utolsó URL-re, és arra linkeljen
redirect_chain_blocked = átirányít ide: { $url }, amely { $obstacle } miatt tiltott
redirect_chain_blocked_help = ha azt szeretné, hogy azt az oldalt megtalálják, engedélyezze
redirect_chain_loop = az átirányításai visszatérnek ide: { $url }, így soha senki nem kap oldalt
redirect_chain_too_long = több mint { $number } átirányítás kell hozzá, ennyi után pedig a Google feladja
redirect_chain_endless_help = keressen egymást visszafordító átirányítási szabályokat, és állítsa be, hogy ez az URL egyenesen egy oldalra vezessen

redirect_in_sitemap_summary = Átirányítások a webhelytérképben
redirect_in_sitemap_explanation = A webhelytérképben azoknak az URL-eknek kellene szerepelniük, amelyeket a keresési találatok között szeretne látni, ez viszont átirányít egy másikra. A keresőmotorok a másikat indexelik, és ellentmondó jelzéseket kapnak arról, melyiket részesíti előnyben. Gyakran csak egy záró perjel hiányzik. A végső URL-t adja meg.
redirect_in_sitemap_spelling_help = a webhelytérképben úgy szerepeljenek az URL-ek, ahogy a szerver írja őket; ezt gyakran a záró perjel beállítása oldja meg
redirect_in_sitemap_remove_help = ha azt szeretné, hogy ezt az oldalt megtalálják, szüntesse meg az átirányítást; ha nem, vegye ki az oldalt a webhelytérképből
redirect_in_sitemap_help = ez szerepeljen helyette a webhelytérképben: { $url }

canonicalised_in_sitemap_summary = Másik kanonikus URL-t megadó oldalak a webhelytérképben
canonicalised_in_sitemap_explanation = A webhelytérkép egy URL indexelésére kéri a keresőmotorokat, de az ott lévő oldal másik URL-t ad meg kanonikus URL-ként. A kettő ellentmond egymásnak, és általában a kanonikus URL győz. Ha a kanonikus URL helyes, azt vegye fel a webhelytérképbe. Ha nem, javítsa ki a kanonikus URL-t.
canonicalised_in_sitemap_spelling_help = írja egyformán az URL-eket a webhelytérképben és a kanonikus címkékben
canonicalised_in_sitemap_help = a kanonikus URL-t vegye fel helyette, vagy javítsa ki a kanonikus URL-t, ha azt szeretné, hogy ezt az oldalt megtalálják

missing_from_sitemap_summary = Egyetlen webhelytérképben sem szereplő oldalak
missing_from_sitemap_explanation = A webhelynek van webhelytérképe, de kimarad belőle egy oldal, amelyre mutat link, és amely indexelhető. A robotok a linkek alapján így is megtalálhatják az oldalt, bár talán később. Egy lista további oldalainál ez nem árt.
missing_from_sitemap_message = erre az oldalra mutat link, és indexelhető, de egyetlen webhelytérképben sem szerepel
missing_from_sitemap_help = vegye fel a webhelytérképbe, ha fontos a keresésben

orphan_page_summary = Oldalak, amelyekre nem vezet link
orphan_page_explanation = Egy oldal szerepel a webhelytérképben, de a webhely linkjeit követő robot sosem jut el hozzá. A látogatók nem találják meg, a keresőmotorok pedig kevéssé fontosnak tartják. A csak szkript által hozzáadott link akkor számít, ha a szkriptek futnak. A kapu ezt csak akkor jelzi, ha az egész webhelyet be tudta olvasni.
orphan_page_message = az oldal szerepel egy webhelytérképben, de nem vezet rá olyan link, amelyet a robotok követnek
orphan_page_island = az oldal szerepel egy webhelytérképben, de csak olyan oldalak linkelnek rá, amelyek a kiinduló oldalról nem érhetők el
orphan_page_help = linkeljen rá egy kapcsolódó oldalról, vagy ha elavult, vegye ki a webhelytérképből

soft_404_summary = Hiányzó oldalak, amelyek úgy válaszolnak, mintha léteznének
soft_404_explanation = A kapu lekért egy URL-t, amely nem létezhet, és egy oldalt kapott HTTP 200 kóddal. A keresőmotoroknak így találgatniuk kell, hogy a webhely mely URL-jei valódiak, a hibás linkek pedig észrevétlenek maradnak. Állítsa be a szervert úgy, hogy hiányzó oldalnál HTTP 404 választ adjon. A szkriptekkel megjelenített webhely ehelyett noindex utasítást is hozzáadhat. A kapu a webhely azon saját URL-jeit is jelzi, amelyek ugyanazt a szöveget mutatják, mint a kitalált, és azt is, ha hibaoldal, például `404.html` szerepel egy webhelytérképben.
soft_404_made_up = ez az URL kitalált, mégis HTTP 200 választ ad
soft_404_made_up_redirect = ez az URL kitalált, mégis átirányít ide: { $url }, amely HTTP 200 választ ad
soft_404_made_up_help = állítsa be a szervert úgy, hogy nem létező oldalnál HTTP 404 választ adjon
soft_404_message = ez az URL HTTP { $status } választ ad, de { $cause }
soft_404_help = javítsa ki vagy törölje a rá mutató linkeket, vagy töltse fel a tartalmával
soft_404_error_page_help = vegye ki a webhelytérképből
soft_404_shell_help = ha az oldalt szkriptek jelenítik meg, auditálja újra a webhelyet a szkriptek futtatásával; az a robot, amely nem futtat szkripteket, üres oldalt lát

rendered_differently_summary = Oldalak, amelyek a szkriptjeik futásakor megváltoznak
rendered_differently_explanation = A Google lefuttatja az oldal szkriptjeit, de a robots.txt által tiltott fájlok nélkül, sok más robot pedig egyet sem futtat. Ezért a noindex és a kanonikus URL helye magában a HTML-kódban van. Hiba, ha egy szkript eltávolítja a noindex utasítást, mert lehet, hogy a Google sosem futtatja le az ilyen oldal szkriptjeit, és az is hiba, ha egy szkript noindex utasítást ad a kiinduló oldalhoz vagy egy webhelytérképben szereplő oldalhoz. Figyelmeztetés, ha a robot a látogató által látott szöveg legalább 40%-át nem látja, 80%-tól pedig hiba. Az audit ezt csak akkor találja meg, ha a szkriptek futtatását kéri tőle.
rendered_differently_noindex_removed = egy szkript eltávolítja a noindex utasítást, de lehet, hogy a Google sosem futtatja le az olyan oldal szkriptjeit, amelyen noindex van
rendered_differently_noindex_removed_help = ha azt szeretné, hogy az oldalt megtalálják, vegye ki a noindex utasítást a HTML-kódjából
rendered_differently_noindex_added = egy szkript { $statement } utasítást ad hozzá, ezért a Google kiveszi az oldalt a találatokból
rendered_differently_noindex_added_help = ha azt szeretné, hogy az oldalt megtalálják, ne engedje, hogy a szkript hozzáadja; ha nem, tegye a noindex utasítást a HTML-kódba
rendered_differently_canonical_added = az oldal csak egy szkripttől kapja meg a kanonikus URL-jét: { $url }
rendered_differently_canonical_removed = egy szkript eltávolítja ezt a kanonikus URL-t, vagy ellentmond neki: { $url }
rendered_differently_canonical_changed = egy szkript megváltoztatja a kanonikus URL-t: { $before } helyett { $after } lesz
rendered_differently_canonical_help = tegye a helyes kanonikus URL-t a HTML-kódba, és ne engedje, hogy szkript módosítsa
rendered_differently_text = a látogató által látott szövegből { $percent }% nem jut el a robothoz, mert a következők lekérése tilos számára: { $files }
rendered_differently_text_help = engedélyezze ezeket a fájlokat a gazdagépük robots.txt fájljában

## crawlers.ftl

purpose_name =
    { $purpose ->
        [search] keresés
        [ai-training] AI-tanítás
        [ai-search] AI-keresés
        [ai-user] AI-asszisztensek
        [seo] SEO-eszközök
        [ads] hirdetések
        [social] linkelőnézetek
        [archive] webarchívumok
       *[other] egyéb célok
    }

access_label =
    { $access ->
        [all] beengedve
        [some] részben tiltva
        [none] kizárva
       *[undecided] eldöntetlen
    }

agents_column_crawler = robot
agents_column_operator = üzemeltető
agents_column_profile = értelmezés
agents_column_obeys = betartja
agents_column_basis = forrás
agents_column_notes = megjegyzések
agents_claim =
    { $claim ->
        [yes] igen
        [no] nem
       *[unstated] nem nyilatkozik
    }
agents_basis =
    { $basis ->
        [documented] dokumentált
        [reported] másodkézből
       *[unconfirmed] nem megerősített
    }
agents_falls_back = ha nincs saját csoportja, { $agent } csoportját követi
agents_ignores_star = figyelmen kívül hagyja a * csoportot
agents_control_token = csak a felhasználást szabályozza
agents_retired = már nem használják
agents_uncatalogued = Nem szerepel a kapu katalógusában
agents_purpose_heading = Cél: { $purpose }
agents_obedience =
    { $obedience ->
        [obeys] a forrás szerint betartja
        [control-token] csak a felhasználást szabályozza
        [may-not-obey] talán nem tartja be
        [retired] már nem használják
       *[unknown] nem tudni, betartja-e
    }

agents_summary_catalogue = Íme { $number } robot, amelyet a kapu ismer, aszerint, hogy milyen célból kérik le az oldalakat.
agents_summary_some = { $who } számára a webhely egy részének bejárása engedélyezett.
agents_summary_totals = { $number } robot közül { $totals }.
agents_summary_total = { $number } { $access }
agents_summary_may_not_obey = A kizártak közül a következőknél előfordulhat, hogy nem tartják be a tiltást: { $agents }.

agent_lookalike = a kapu nem ismer { $name } nevű robotot, ezért a válasz egy ismeretlen robotra vonatkozik. Erre gondolt: { $crawlers }?
agent_like_a_purpose = { $name } egyetlen ismeretlen robot nevének számít. E célok egyikére gondolt: { $purposes }?

## diff.ftl

diff_same =
    { $agents ->
        [1] Azonos: ennél a robotnál egyetlen URL sem lesz újonnan engedélyezett vagy tiltott.
       *[other] Azonos: { $agents } robot közül egyiknél sincs újonnan engedélyezett vagy tiltott URL.
    }
diff_other_lines_change = Más sorok azonban változnak.
diff_undecided = Eldöntetlen: a fájlok túl bonyolultak a teljes összehasonlításhoz, és eddig nem került elő változás. Próbálja egyetlen robottal vagy kisebb módosítással.

diff_impact =
    { $impact ->
        [closed] Ez kizárja a következőket: { $who }.
        [mostly-closed] Ez lezárja a webhely legnagyobb részét a következők előtt: { $who }.
        [less] Ez letilt további URL-eket a következők számára: { $who }.
        [more] Ez engedélyez további URL-eket a következők számára: { $who }.
        [reopened] Ez megnyitja a webhely egy részét a következők előtt: { $who }.
        [opened] Ez megnyitja az egész webhelyet a következők előtt: { $who }.
       *[mixed] Ez egyes URL-eket letilt, másokat engedélyez a következők számára: { $who }.
    }
diff_engine =
    { $crawler ->
        [Googlebot] Google Kereső
       *[Bingbot] Bing
    }
diff_other_crawlers = { $number } másik robot
diff_crawlers_for_purpose = { $number } robot (cél: { $purpose }), például { $example }
diff_crawlers = { $number } robot, például { $example }
diff_only_unknown_names = Ez csak olyan nevek szabályait módosítja, amelyeket egyetlen ismert robot sem használ.
diff_incomplete = A fájlok túl bonyolultak a teljes összehasonlításhoz, ezért bármelyik robotnál lehetnek további változások.

diff_google_not_affected = A Google Keresőt nem érinti.
diff_googlebot_not_affected = A Googlebotot nem érinti.
diff_google_only_sitemaps = A Google Kereső ugyanazokat az URL-eket járhatja be, mint eddig, de a webhelytérképei változnak.
diff_part_of_google_affected = A változás a Googlebotot nem érinti, de a Google következő robotjait igen: { $agents }.
diff_google_not_compared = Ez az összehasonlítás a Google Keresőről semmit sem mond.

diff_site_closed = Az egész webhely mostantól zárva van a következők előtt: { $agents }
diff_site_mostly_closed = A webhely legnagyobb része mostantól zárva van a következők előtt: { $agents }
diff_site_opened = Az egész webhely mostantól nyitva van a következők előtt: { $agents }
diff_site_reopened = A webhely már nincs zárva a következők előtt: { $agents }
diff_for_agents = A következők számára: { $agents }

diff_now_allowed = mostantól engedélyezett
diff_now_blocked = mostantól tiltott
diff_no_rule = nincs szabály
diff_column_url = Példa-URL
diff_column_verdict = Mostantól
diff_column_before = Eddig ez döntött
diff_column_after = Most ez dönt
diff_more_changes = … és még { $number } változás
diff_more_sections = … és még { $number } szakasz más robotokról

diff_settings_title = Egyéb sorok
diff_setting_added = { $directive }: { $added } hozzáadva
diff_setting_removed = { $directive }: { $removed } eltávolítva
diff_setting_replaced = { $directive }: { $removed } → { $added }
diff_setting_for_agents = { $what } ({ $agents } számára)
diff_legacy_change = { $file }: lehet, hogy egy nagyon egyszerű vagy régi robot, ha { $agent } a neve, mostantól másképp kezeli ezt: { $url }

expect_url =
    { $verdict ->
        [allowed] { $url } legyen engedélyezett { $agent } számára
       *[blocked] { $url } legyen tiltott { $agent } számára
    }
expect_pattern =
    { $verdict ->
        [allowed] { $pattern } minden URL-je legyen engedélyezett { $agent } számára
       *[blocked] { $pattern } minden URL-je legyen tiltott { $agent } számára
    }
expect_counterexample =
    { $verdict ->
        [allowed] { $url } engedélyezett ({ $cause })
       *[blocked] { $url } tiltott ({ $cause })
    }
expect_undecided = a fájl túl bonyolult ennek eldöntéséhez
expect_label_failed = nem teljesül
expect_label_undecided = eldöntetlen
expect_summary = { $file }: { $total } elvárásból { $met } teljesül

init_heading = Aminek igaznak kell maradnia a robots.txt fájlra. Ha egy módosítás bármelyiket megsérti, a teszt elbukik.
init_keys = Az allow és a block listába URL-ek kerülnek. Az allow-all és a block-all listába minták kerülnek; ezeknél a kapu minden illeszkedő URL-re igazolja az elvárást.
init_wrote = Elkészült: { $file }. Adja hozzá az Önnek legfontosabb URL-eket.

## edit.ftl

refusal_the_file = a fájl
refusal_not_robots_txt = { $file } nem robots.txt, hanem { $kind }
refusal_utf16 = { $file } UTF-16 kódolású, amelyben a Google nem lát szabályokat
refusal_too_large = { $file } nagyobb 512 000 bájtnál, ezért bármilyen módosítás eltolja azt a pontot, ahol a robotok abbahagyják az olvasást; rövidítse le kézzel
refusal_would_be_too_large = { $file } nagyobb lenne annál az 512 000 bájtnál, amennyit a robotok elolvasnak; előbb rövidítse le
refusal_unproved = { $file } nem módosult, mert a kapu nem lehet biztos abban, hogy utána is ugyanazt jelentené. Túl sok benne a `*` jelet tartalmazó szabály, vagy olyan hibás sorai vannak, amelyeket a keresőmotorok eltérően értelmeznek
refusal_too_complex = { $file } nem módosult, mert túl sok benne a csoport vagy a több `*` jelet tartalmazó szabály ahhoz, hogy a kapu ellenőrizni tudja a módosítást; szerkessze kézzel
refusal_no_such_fix = { $file } nem módosult, mert abban a sorban nincs ilyen javítás
refusal_edits_undo_each_other = { $file } nem módosult, mert ezek a módosítások kioltják egymást; egyenként végezze el őket
refusal_would_look_like = { $file } nem módosult, mert úgy nézne ki, mintha { $kind } lenne; előbb tegye rendbe
refusal_would_also_open = { $file } nem módosult, mert azzal { $crawler } számára ez is engedélyezett lenne: { $url }
refusal_would_also_close = { $file } nem módosult, mert azzal { $crawler } számára ez is tiltott lenne: { $url }
refusal_would_also_change = { $file } nem módosult, mert azzal { $key } értéke is megváltozna a következők számára: { $crawlers }
refusal_still_let_in = { $file } nem módosult, mert a következők továbbra is be lennének engedve: { $crawlers }
refusal_still_shut_out = { $file } nem módosult, mert a következők továbbra is ki lennének zárva: { $crawlers }
refusal_setting_missed = { $file } nem módosult, mert a következők nem kapnák meg a beállítást: { $crawlers }
refusal_would_stay_allowed = { $file } nem módosult, mert { $url } engedélyezett maradna { $crawler } számára
refusal_would_stay_blocked = { $file } nem módosult, mert { $url } tiltott maradna { $crawler } számára
refusal_rule_decides_nothing = { $file } nem módosult, mert az új szabálynak nem lenne hatása: { $cause }
refusal_explained = { $refusal }. { $cause }

obstacle_misspelled_line = { $line }. sor ({ $text }): egyes keresőmotorok elolvassák, mások átugorják, ezért más-más csoportokat látnak. Előbb javítsa ki azt a sort.
obstacle_cut_name = { $line }. sor: a Google ezt a nevet ({ $name }) így olvassa: { $start }, ezért a kettőt nem lehet megkülönböztetni. Előbb javítsa ki vagy törölje azt a sort.
obstacle_merged_groups = { $line }. sor ({ $text }): nincs saját szabálya. A legtöbb keresőmotor a következő csoport szabályait rendeli hozzá, de a Yandex nem. Előbb szúrjon be alá egy szabályt: az üres `Disallow:` semmit sem tilt.
obstacle_shared_group = { $line }. sor: az itt kezdődő csoport { $crawler } számára is érvényes, és a kapu nem talált módot arra, hogy csak a többiek számára módosítsa. Előbb válassza szét kézzel azt a csoportot.
obstacle_same_name = A Google a nevet csak az első számjegyig vagy pontig olvassa, ezért ezt a nevet ennek venné: { $crawler }. Ellenőrizze a név írásmódját.
obstacle_garbled_line = { $line }. sor: oda nem illő karakterek vannak benne, ezért a keresőmotorok nem egyformán értelmezik. Előbb javítsa ki azt a sort.
obstacle_no_place = A keresőmotorok nem egyformán látják, hol kezdődnek a fájl csoportjai, ezért nincs olyan hely, ahol egy új csoport { $crawler } számára jól működne. Előbb javítsa ki a fájl első sorait.

edit_warning_no_such_crawler = nincs { $name } nevű ismert robot, ezért az erre a névre szóló szabályoknak valószínűleg nincs hatásuk. Erre gondolt: { $crawlers }?
edit_warning_unknown_crawler = a kapu nem ismeri a következőket: { $crawlers }. A szabályok csak a pontosan ilyen nevű robotnál működnek, ezért ellenőrizze az írásmódot
edit_warning_path = lehet, hogy { $path } nem azt teszi, amit szeretne: { $doubt }
edit_doubt_backslash = az URL-ekben ritkán van fordított perjel. Erre gondolt: { $path }?
edit_doubt_file_type = az összes ilyen típusú fájlhoz ezt adja meg: { $pattern }
edit_doubt_path_list = ez egyetlen szabály. Ha több útvonalra gondolt, mindegyiket külön adja meg
edit_title_no_such_crawler = A következők számára: { $names } (nincs ilyen nevű ismert robot)
edit_note_other_purpose = { $crawlers } { $purpose ->
        [search] a hagyományos keresést is szolgálja
        [ai-search] az AI-keresést is szolgálja
        [ai-user] azokat is kiszolgálja, akik egy AI-asszisztenstől kérnek egy oldalt
        [seo] a link- és webhelyelemzést is szolgálja
        [ads] a hirdetéseket is szolgálja
        [social] a linkelőnézeteket is szolgálja
        [archive] a webarchívumokat is szolgálja
       *[other] egyéb célokat is szolgál
    }, ezért ez a módosítás erre is kihat
edit_note_other_purpose_of_rule = { $note }; ha valamelyiket ki szeretné hagyni a módosításból, nevezze meg egyenként a többi robotot
edit_note_set_aside = a tiltás által felülírt sorok kommentként megmaradnak, és a tiltás feloldása visszahozza őket
edit_note_mostly_closed_again = a tiltás előtti szabályok újra érvényesek, és a webhely legnagyobb részét lezárják a következők előtt: { $crawlers }; az egész webhely megnyitásához oldja fel még egyszer a tiltást
edit_note_merged_star = a `User-agent: *` sornak ({ $line }. sor) nincs saját szabálya, ezért a legtöbb robot a következő csoport szabályait követi; ha nem ez a szándéka, szúrjon be alá egy üres `Disallow:` sort
edit_note_host_dropped = ebből a címből ({ $url }) csak az útvonal ({ $path }) számít, mert a szabály arra a webhelyre érvényes, amely a fájlt kiszolgálja
edit_note_staging_prevails = a staging sablon az egész webhelyet lezárja, ezért a többi sablon kimarad
edit_hint_spare = { $what }; ha valamelyiket ki szeretné hagyni a módosításból, adja hozzá ezt a kapcsolót: { $flag }, és írja utána a robot nevét
edit_hint_known_crawlers = { $what }; az ismert nevek listája: { $command }
edit_note_fallbacks = ez a következőket is érinti: { $crawlers }, mert a saját csoport nélküli robot követheti egy másikét
edit_note_setting_ignored = { $key } figyelmen kívül marad a következőknél: { $crawlers }
edit_note_setting_passed_over = egyes robotok egy másik robot csoportját követik, és ezt a beállítást ({ $key }) csak akkor kapják meg, ha megnevezi őket: { $crawlers }
edit_note_blocked_already = az egész webhely már zárva van a következők előtt: { $crawlers }. Ha később megnyitja, adja hozzá újra ezt a szabályt
edit_note_block_not_written = csak a `*` csoport tartja távol a következőket: { $crawlers }. Ha később megnyitja a webhelyet, állítsa be újra ezt a tiltást
edit_note_own_group_stays_in = ez nem zárja ki a következőket: { $crawlers }, mert a saját csoporttal rendelkező robot csak azt követi
edit_note_own_group_stays_out = ez nem engedi be a következőket: { $crawlers }, mert a saját csoporttal rendelkező robot csak azt követi
edit_note_rule_not_written = csak a `Disallow: /` tiltja a következőket: { $paths }. Ha később megnyitja a webhelyet, végezze el újra ezt a módosítást
edit_note_rule_skipped = { $url } engedélyezett a következők számára: { $crawlers }; { $number ->
        [one] ez a szabály nem vonatkozik rájuk: { $rules }. Ha vonatkoznia kellene, adja hozzá számukra is
       *[other] ezek a szabályok nem vonatkoznak rájuk: { $rules }. Amelyiknek vonatkoznia kellene, azt adja hozzá számukra is
    }
edit_note_stays_allowed = { $url } engedélyezett marad { $crawler } számára, mert ez a szabály hosszabb: { $rule }
edit_note_stays_blocked = { $url } tiltott marad { $crawler } számára, mert ez a szabály hosszabb: { $rule }
edit_note_star_is_ignored = a `*` csoportot figyelmen kívül hagyó robotok, például { $crawlers }, csak akkor kapják meg a szabályt, ha megnevezi őket
edit_note_star_stays_shut_out = a saját csoport nélküli robotok továbbra is ki vannak zárva
edit_note_disobedient = lehet, hogy ezek a robotok nem tartják be a robots.txt szabályait, ezért a szerveren is tiltsa le őket: { $crawlers }
edit_note_obedience_unknown = nem tudni, hogy ezek a robotok betartják-e a robots.txt szabályait: { $crawlers }
edit_crawler_and_operator = { $crawler } ({ $operator })

invalid_value_rule_character = a szabályban nem lehet sortörés, vezérlőkarakter vagy `#`
invalid_value_rule_too_long = a 2000 karakternél hosszabb szabály egyes robotoknak túl hosszú
invalid_value_no_slash = az útvonalnak `/` jellel kell kezdődnie, például: { $example }
invalid_value_file_type = az útvonalnak `/` jellel kell kezdődnie; az összes ilyen típusú fájlhoz ezt adja meg: { $pattern }
invalid_value_file_type_or_folder = az útvonalnak `/` jellel kell kezdődnie; az összes ilyen típusú fájlhoz ezt adja meg: { $pattern }, mappához pedig ezt: { $folder }
invalid_value_parameter = az útvonalnak `/` jellel kell kezdődnie; az összes ilyen paraméterű URL-hez ezt adja meg: { $pattern }
invalid_value_path_list = ez több útvonalnak tűnik; mindegyiket külön adja meg
invalid_value_sitemap_list = ez webhelytérképek listájának tűnik; minden URL-t külön adjon meg
invalid_value_delay = másodpercben adja meg, például 5 vagy 0.5
invalid_value_signal = a search, az ai-input vagy az ai-train szót adja meg yes vagy no értékkel, például: ai-train=no
invalid_value_sitemap = egyetlen teljes URL-t adjon meg, például: https://example.com/sitemap.xml
invalid_value_site = egyetlen webhely címét adja meg, például: https://example.com
invalid_value_shop_page = annak az egy oldalnak a címét adja meg, például: /basket/; a most megadott érték más oldalakat is letiltana
invalid_value_word_for_everyone = az összes saját csoport nélküli robothoz ezt adja meg: '*'
invalid_value_misspelled_purpose = ez felhasználási célnak tűnik; a célok a következők: { $purposes }
invalid_value_no_such_crawler = nincs ilyen nevű ismert robot. Erre gondolt: { $crawlers }?
invalid_value_token = egyetlen robot nevét (betűk, számjegyek, `-` és `_`) vagy egy felhasználási célt adjon meg

edit_comment_purpose =
    { $purpose ->
        [search] Keresőrobotok
        [ai-training] AI-tanító robotok
        [ai-search] AI-keresők robotjai
        [ai-user] AI-asszisztensek robotjai
        [seo] SEO-eszközök robotjai
        [ads] Hirdetési robotok
        [social] Linkelőnézetet készítő robotok
        [archive] Webarchívumok robotjai
       *[other] Egyéb célú robotok
    }

preset_comment_heading = A robot csak az őt megnevező csoportot követi, ennek híján a * csoportot.
preset_comment_staging =
    Tesztwebhely: a bejárás tilos. Ne másolja ezt a fájlt az éles webhelyre.
    A robots.txt nem rejti el a webhelyet, és a keresési találatokból sem veszi ki.
    Az elrejtéséhez kérjen jelszót. Az indexből való törléséhez engedélyezze a bejárást,
    és küldje el az "X-Robots-Tag: noindex" fejlécet.
preset_comment_star_is_ignored = Ezek figyelmen kívül hagyják a * csoportot
preset_comment_wordpress = WordPress: a vezérlőpult, kivéve, amit a nyilvános oldalak meghívnak
preset_comment_woocommerce = WooCommerce: privát feltöltések és kosárba helyező linkek
preset_comment_adsense = Az AdSense minden oldalt elolvas, hogy hirdetéseket válasszon hozzá
preset_comment_blogger = Blogger: címke- és keresési oldalak, valamint a megosztási modul
preset_comment_cart = Kosár, pénztár és fiók
preset_comment_search = Belső keresés
preset_comment_filters = Egy oldal szűrt és rendezett másolatai

new_note_sitemap_assumed = az Ön platformján általában itt van a webhelytérkép: { $url }. Nyissa meg, és ellenőrizze, mert lehet, hogy egy SEO-bővítmény más címet használ
new_note_folder_dropped = csak { $site } számít, { $folder } nem. Ha az egész webhely abban a mappában van, írja hozzá a mappát minden szabályhoz és a webhelytérkép címéhez
new_note_no_site = a fájl nem ad meg webhelytérképet, mert nincs megadva a webhely címe
new_note_no_platform = a fájl nem ad meg webhelytérképet, mert a kapu nem tudja, hol van az ilyen fajta webhelyeké
new_note_english_paths = a fájl ezeket tiltja: { $paths }, de lehet, hogy az Ön webáruháza más neveket használ
new_hint_give = { $what }; adja meg ezt: { $flags }

save_no_change = { $file } nem igényel módosítást
save_backup = a korábbi tartalom itt van: { $file }; ezt ne tegye közzé
save_new_file = Elkészült: { $file }. A /robots.txt címen kell kiszolgálni.

question_yes = igen
question_no = nem
question_other = egyéb

question_is_public = Szeretné, hogy a keresőmotorok megtalálják ezt a webhelyet?
question_platform = Min fut a webhely: wordpress, woocommerce, blogger vagy { $other }? [{ $other }]
question_is_shop = Webáruház?
question_block_training = Ki szeretné zárni az AI-tanító robotokat?
question_cart = Mi a kosároldal címe? [/cart]
question_checkout = Mi a pénztároldal címe? [/checkout]
question_account = Mi a vásárlói fiókok oldalának címe? [/account]
question_site = Mi a webhely címe (például https://example.com)? A webhelytérképhez kell. [nincs]
question_sitemap = Mi a webhelytérkép címe? [nincs]
question_save = Szeretné robots.txt néven menteni ahelyett, hogy a képernyőre kerülne?
question_retry_word = Kérjük, e szavak egyikét írja be.
question_retry_yes_no = Kérjük, ezt írja be: { $yes } vagy { $no }.
question_unanswered = a kérdésekre nem érkezett válasz, ezért nem készült fájl

## enforce.ftl

enforce_headline = Ezek a sorok HTTP { $status } választ adnak { $agents } számára minden olyan URL-nél, amelyet a fájl tilt. Az a robot, amely hamis nevet mond, átjut.
enforce_headline_nobody = Ezek a sorok senkit sem utasítanak el.
enforce_count_crawlers =
    { $number ->
        [one] egy másik robot
       *[other] { $number } másik robot
    }

enforce_note_previews = a tiltott URL-re mutató megosztott linknek nem lesz előnézete, mert azt a következők kérik le: { $agents }
enforce_note_ads = a tiltott URL-en kevesebb vagy rosszabb hirdetés jelenhet meg, mert az oldalt a következők olvassák: { $agents }
enforce_note_nginx = tegye ezeket a sorokat az nginx http blokkjába, a webhely server blokkjába pedig ezt: { $line }
enforce_note_apache = tegye ezeket a sorokat a webhely legfelső .htaccess fájljába vagy a virtuális gazdagépének beállításaiba
enforce_note_apache_override = ha ezután az egész webhely 500-as választ ad, a tárhely nem engedi a `Require` használatát a .htaccess fájlban. Vegye ki a sorokat, és készítse el őket újra 429-es állapotkóddal, amelyhez ez nem kell
enforce_note_caddy = tegye ezeket a sorokat a Caddyfile-ban a webhely blokkjába
enforce_note_test = ha a sorok a helyükön vannak, { $command } várt eredménye: { $status }
enforce_note_test_no_answer = ha a sorok a helyükön vannak, { $command } várt eredménye: nem jön válasz

enforce_warning_nobody = senki sincs elutasítva, mert a fájl semmit sem tilt az érintett robotoknak. Ha arra számított, hogy tilt, ellenőrizze, nincs-e hiba a fájlban
enforce_warning_unrestricted = a fájl semmit sem tilt { $agents } számára, így ezek a sorok sem utasítanak el semmit { $agents } kéréseiből
enforce_warning_search_engines = a keresőmotorok is el lesznek utasítva: { $agents }. Ha engedélyez egy URL-t a robots.txt fájlban, de elfelejti frissíteni ezeket a sorokat, az URL kimarad a keresési találatokból
enforce_warning_closed_site = { $line }. sor: lezárja a webhelyet minden olyan robot előtt, amelynek nincs saját csoportja, így a kapu által ismert robotok többsége szinte minden URL-nél elutasítást kap
enforce_warning_libraries = ezek a sorok elutasítják a következőket: { $agents }. Lehet, hogy a saját figyelőeszközei, webhookjai vagy alkalmazásai is ilyen nevet használnak, és akkor azok is elutasítást kapnának
enforce_warning_relatives = { $name } szabályai a következőknek is szólnak, amelyek más nevet küldenek, és nem lettek kiválasztva: { $agents }. Ezek átjutnak
enforce_warning_wildcards = az egyik robotnak { $number } helyettesítő karakteres szabálya van. Egy nagyon hosszú URL az ő nevében így egy másodpercre vagy tovább is lefoglalhatja a szervert, ezért korlátozza a kérések gyakoriságát
enforce_warning_heavy_htaccess = ezeknek a soroknak a mérete { $kilobytes } kB. Az Apache minden kérésnél újraolvassa a .htaccess fájlt, így ott minden látogatót lassítanának. Tegye őket a virtuális gazdagép beállításaiba, vagy válasszon kevesebb robotot

enforce_left_out_search_engine = a keresőmotorokat a sorok nem érintik, mert egy esetleges hiba miatt oldalak esnének ki a keresési találatokból: { $agents }
enforce_left_out_search_engine_tool = a keresőmotorok egyéb eszközeit a sorok nem érintik, mert hirdetések, előnézetek és webhely-ellenőrzések függnek tőlük: { $agents }
enforce_left_out_control_token = ezek a nevek csak a tulajdonos szándékának jelzésére szolgálnak, és egyetlen kérésben sem szerepelnek: { $agents }
enforce_left_out_browser_name = ezek a nevek nem különböztethetők meg az emberek böngészőinek nevétől, ezért sosem kapnak elutasítást: { $agents }
enforce_left_out_unusable_name = ezek a nevek túl hosszúak, vagy szokatlan karaktereket tartalmaznak, ezért a sorok nem keresik őket: { $agents }
enforce_left_out_not_chosen = amelyeket nem választott ki, azokat a sorok nem érintik: { $agents }
enforce_left_out_exception = ezekkel kivételt tett: { $agents }
enforce_hint_command = { $what }. Az ehhez szükséges sorokat ez írja meg: { $command }
enforce_hint_include = { $what }. Ha ezeket is el szeretné utasítani, adja hozzá ezt: { $flag }
enforce_hint_name_each = { $what }. Ha valamelyiket szintén el szeretné utasítani, nevezze meg ezzel: { $flag }
enforce_hint_except = { $what }. Ezzel engedheti át őket: { $flag }

enforce_refusal_no_content = { $file } üres, így nincs mit betartatni. Ez a megfelelő fájl?
enforce_refusal_not_robots_txt = nincsenek betartatható szabályok: { $warning }
enforce_refusal_too_long = { $line }. sor ({ $rule }): túl hosszú { $server } számára. A rövidebb szabály több URL-re vonatkozik, ezért közzététel előtt hasonlítsa össze a régi fájlt az újjal
enforce_refusal_too_complex = a fájlban túl sok különböző szabálykészlet van ahhoz, hogy egy szerver betöltse. Válasszon kevesebb robotot, vagy rövidítse le a fájlt
enforce_refusal_control_token = { $name } csak a tulajdonos szándékának jelzésére szolgál. Ez a név egyetlen kérésben sem szerepel, így a szerver nem tudja elutasítani
enforce_refusal_browser_name = ezt a nevet az emberek böngészői is küldik, ezért sosem kap elutasítást: { $name }
enforce_refusal_unusable_name = { $name } túl hosszú, vagy szokatlan karaktereket tartalmaz, ezért nem lehet rá szűrni
enforce_refusal_unknown_exception = ezt a nevet sem a kapu, sem a fájl nem ismeri, így amúgy sem kap elutasítást: { $name }. Helyesen írta?
enforce_refusal_status = { $server } nem tud kérést elutasítani ezzel az állapotkóddal: { $status }. Válasszon olyan hibakódot, amelyet a szerver ismer, például: 403, 410 vagy 429
enforce_refusal_variable = { $name } nem jó a változó nevének. Kezdje `kapu_` előtaggal, és legfeljebb { $max } betűt, számjegyet és `_` jelet használjon

enforce_comment_purpose = A kapu írta egy robots.txt alapján. Az a robot, amely olyan URL-t kér, amelyet a fájl tilt számára, HTTP { $status } választ kap. A böngészők és a /robots.txt kérései sosem kapnak elutasítást. Ne szerkessze ezeket a sorokat: készítse el őket újra, valahányszor a robots.txt megváltozik.
enforce_comment_nobody = A kapu írta egy robots.txt alapján. Ezek a sorok senkit sem utasítanak el, mert a fájl semmit sem tilt az érintett robotoknak.
enforce_comment_nginx =
    Tegye ezeket a sorokat az nginx http blokkjába. Addig hatástalanok, amíg ezt a sort hozzá nem adja a webhely server blokkjához, minden rewrite és return fölé:
        if ({ $variable }) {"{"} return { $status }; {"}"}
    Egy második, más robots.txt fájlt használó webhelynek saját változó kell.
enforce_comment_apache = Tegye ezeket a sorokat bárhová a webhely legfelső .htaccess fájljában, vagy a virtuális gazdagépének beállításaiba. Apache 2.4.26 vagy újabb kell hozzájuk, .htaccess esetén pedig AllowOverride AuthConfig is. Az Apache minden kérésnél újraolvassa a .htaccess fájlt, ezért a virtuális gazdagép gyorsabb.
enforce_comment_apache_other_status = Tegye ezeket a sorokat bárhová a webhely legfelső .htaccess fájljában, vagy a virtuális gazdagépének beállításaiba. Apache 2.4.26 vagy újabb kell hozzájuk mod_alias modullal, .htaccess esetén pedig AllowOverride FileInfo is. Az Apache minden kérésnél újraolvassa a .htaccess fájlt, ezért a virtuális gazdagép gyorsabb.
enforce_comment_caddy = Tegye ezeket a sorokat a Caddyfile-ban a webhely blokkjába, de ne handle vagy route blokkon belülre.
enforce_comment_limits = Az a robot, amely hamis nevet mond, átjut. Az is, amelyet sem a kapu, sem a fájl nem nevez meg. Ha CDN vagy gyorsítótár van a szerver előtt, annak nem szabad tárolnia az elutasításokat, különben az emberek is azokat kapják.
enforce_comment_left_out = Kimaradt: { $what }.
enforce_comment_common_browser = Egy szokványos böngésző vizsgálata ennél a tesztnél véget ér. A 2048 bájtnál hosszabb fejlécé is.
enforce_comment_verdict = Az első illeszkedő sor dönt. A %61 ugyanaz, mint az "a" betű, ezért mindkét írásmód szerepel.
enforce_comment_rule_sets = Az egyes nevekhez tartozó szabálykészlet.
enforce_comment_sender = Böngésző fejlécében csak közismert robot neve számít.
enforce_comment_name = A User-Agent fejlécben megadott név.
enforce_comment_url = Az URL úgy, ahogy elküldték, minden átírás előtt.
enforce_comment_redir = Ez nem átirányítás. A Caddy a redir utasítást a handle, a route és a többi előtt futtatja, így egyetlen kérés sem csúszik át.
enforce_comment_rule_set = { $number }. készlet, { $agents } számára:
enforce_comment_more_rules = és még { $number }
enforce_comment_allowed = Engedélyezett.

## explain.ftl

pattern_whole_site = az egész webhely
pattern_home_page = a kezdőlap
pattern_home_page_with_query = a kezdőlap bármilyen paraméterrel, például /?p=1
pattern_one_url = pontosan ez az URL
pattern_folder = minden, ami ebben a mappában van
pattern_any_folder = minden, ami bármelyik mappán belül van
pattern_file = ez a fájl és minden URL, amely a nevével kezdődik
pattern_start = minden így kezdődő URL
pattern_start_with_example = minden így kezdődő URL, például { $example }
pattern_ending = minden { $ending } végű URL
pattern_ending_in_folder = minden { $ending } végű URL ebben a mappában: { $folder }
pattern_containing = minden URL, amelyben { $text } szerepel
pattern_containing_in_folder = { $folder } alatt minden URL, amelyben { $text } szerepel
pattern_other = az olyan URL-ek, mint { $example }, ahol a * helyén bármilyen szöveg állhat
pattern_with_exceptions =
    { $urls } (de { $verdict ->
        [allowed] engedélyezett
       *[blocked] tiltott
    }: { $examples })
pattern_other_exceptions = továbbiak
pattern_with_crossing_rules =
    { $urls } (de egy részüket { $number ->
        [one] { $verdict ->
            [allowed] engedélyezi
           *[blocked] tiltja
        } ez a szabály: { $pattern }
       *[other] { $verdict ->
            [allowed] engedélyezik
           *[blocked] tiltják
        } az olyan szabályok, mint { $pattern }
    })
pattern_with_some_exceptions = { $urls } (kivételekkel)
pattern_with_unknown_exceptions = { $urls } (lehetnek kivételek)

explain_access_all = { $who } számára az egész webhely bejárható.
explain_access_none = { $who } számára a webhely bejárása teljesen tiltott.
explain_access_except = { $who } számára a webhely bejárható, kivéve:
explain_access_only = { $who } számára a webhelynek csak ezek a részei járhatók be:
explain_access_except_urls = { $who } számára a webhely bejárható, kivéve az olyan URL-eket, mint { $urls }.
explain_access_only_urls = { $who } számára a webhelynek csak egy része járható be, például { $urls }.
explain_access_incomplete = { $who } számára a webhely egy része bejárható. A fájl túl bonyolult az összes szabály felsorolásához, de ezek érvényesek:
explain_access_undecided = { $who }: a fájl túl bonyolult ahhoz, hogy kiderüljön, mit szabad bejárni.
explain_home_page_blocked = A kezdőlap tiltott a következők számára: { $who }.
explain_rules_not_shown = Más szabályok vonatkoznak a következőkre: { $agents }.

explain_other_engines =
    { $share ->
        [most] a legtöbb más keresőmotor
        [some] a fájlban meg nem nevezett keresőmotorok
       *[all] a többi keresőmotor
    }
explain_other_engines_alone =
    { $share ->
        [most] A legtöbb más keresőmotor
        [some] A fájlban meg nem nevezett keresőmotorok
       *[all] A többi keresőmotor
    }

explain_same_as = { $who } számára ugyanaz járható be, mint { $base } számára.
explain_less_than = { $who } számára ugyanaz járható be, mint { $base } számára, kivéve az olyan URL-eket, mint { $closed }.
explain_more_than = { $who } számára ugyanaz járható be, mint { $base } számára, és ezenfelül az olyan URL-ek is, mint { $opened }.
explain_other_than = { $who } számára ugyanaz járható be, mint { $base } számára, és ezenfelül az olyan URL-ek is, mint { $opened }, de az olyanok nem, mint { $closed }.
explain_same_rules = Azok a szabályok, amelyek { $base } számára érvényesek, a következőkre is vonatkoznak: { $who }.

explain_engines_differ = A keresőmotorok eltérően értelmezik ezeket a szabályokat.
explain_reads_less = { $who } számára az olyan URL-ek is tiltottak, mint { $closed }.
explain_reads_more = { $who } számára az olyan URL-ek is bejárhatók, mint { $opened }.
explain_reads_other = { $who } számára az olyan URL-ek is bejárhatók, mint { $opened }, de tiltottak az olyanok, mint { $closed }.
explain_smaller_engines = a kisebb keresőmotorok
explain_smaller_engines_alone = A kisebb keresőmotorok

explain_row_patterns = { $patterns }
explain_row_folder = { $folder }…
explain_row_examples = például { $patterns }
explain_row_parts_of_folder = e mappa { $number } része ({ $patterns })
explain_row_more = még { $number }
explain_row_line = { $line }. sor

explain_topic_ai_training = AI-tanítás
explain_topic_ai_answers = AI-válaszok
explain_topic_link_previews = Linkelőnézetek
explain_topic_other_crawlers = Egyéb robotok

explain_access_level =
    { $who } { $level ->
        [shut-out] ki van zárva.
        [mostly-shut-out] ki van zárva, kivételekkel.
        [own-limits] be van engedve, más korlátozásokkal.
        [like-google] oda van beengedve, ahová a Google.
        [like-other-engines] oda van beengedve, ahová a többi keresőmotor.
        [everywhere] mindenhová be van engedve.
       *[undecided] esetében nem dönthető el, mert a fájl túl bonyolult.
    }
explain_all_crawlers = Mindegyik robot (összesen { $number }, például { $example })
explain_other_crawlers = További { $number } robot (például { $example })
explain_all_others = Mindegyik
explain_the_rest = A többi
explain_star_is_ignored =
    { $others ->
        [0] { $example } mindenhová be van engedve, mert csak a név szerint neki szóló szabályokat tartja be.
       *[other] { $example } és még { $others } robot mindenhová be van engedve, mert csak a név szerint nekik szóló szabályokat tartják be.
    }

explain_topic_delay = Várakozás
explain_topic_content_signals = Tartalomjelzések
explain_topic_sitemaps = Webhelytérkép

explain_delay = A fájl azt kéri, hogy { $who } esetében { $time } teljen el két lekérés között.
explain_crawlers = a robotok
explain_most_crawlers = a legtöbb robot
explain_more_delays = Más robotokra még { $number } várakozási idő van megadva.
explain_delay_ignored = A Crawl-delay sort a következők figyelmen kívül hagyják: { $agents }.

explain_signals = A fájl azt jelzi { $who } számára, hogy { $uses }.
explain_more_signals = Van még { $number } jelzés.
explain_signals_block_nothing = A jelzések csak kérések, semmit sem tiltanak le.

signals_whole_site = e webhely
signals_some_pages = { $scope } oldalai
signals_permitted = { $pages } esetében { $permitted } céljára megengedett a felhasználás
signals_forbidden = { $pages } esetében { $forbidden } céljára nem megengedett a felhasználás
signals_both = { $pages } esetében { $permitted } céljára megengedett a felhasználás, de { $forbidden } céljára nem
signals_with_reuse = { $uses } (ezzel a feltétellel: { $reuse })
signals_only_reuse = { $pages } esetében { $reuse } érvényes
signals_use =
    { $name ->
        [search] keresés
        [ai-answers] AI-válaszok
       *[ai-training] AI-tanítás
    }

explain_sitemaps = { $urls }
explain_no_sitemap = A fájl egyet sem ad meg.

explain_topic_obedience = Csak kérés
explain_may_not_obey = Lehet, hogy { $agents } nem tartja be a robots.txt szabályait.
explain_topic_hiding = Keresési találatok
explain_blocked_is_not_hidden = A tiltott oldal ettől még megjelenhet köztük.

explain_no_mistakes = A kapu nem talált hibát.
explain_nothing_else = A kapu mást nem talált.
explain_only_notes = Nincs hiba vagy figyelmeztetés, de van { $notes } megjegyzés.
explain_not_all_checked = Eddig nem került elő hiba, de az ellenőrzés nem terjedt ki mindenre.

explain_warning_incomplete = ez a fájl túl bonyolult a teljes magyarázathoz, ezért néhány szabálya itt hiányzik
explain_warning_retired = ezt a nevet már egyetlen robot sem használja, ezért a rá vonatkozó szabályok senkit sem tartanak távol: { $agent }
explain_warning_lines_cut = soronkénti magyarázat csak az első { $number } sorhoz készül

meaning_nothing = Nincs hatása: { $reason }.
meaning_past_size_limit = a robotok 512 000 bájt után abbahagyják az olvasást
meaning_no_directive = a robotok nem értik ezt a sort, és átugorják
meaning_unknown_directive = a nagyobb robotok nem ismerik ezt a szót, és átugorják a sort
meaning_noindex = a keresőmotorok figyelmen kívül hagyják a noindex utasítást a robots.txt fájlban. Az oldalban vagy a fejléceiben a helye
meaning_outside_group = a robotok nem találnak fölötte User-agent sort
meaning_obeyed_by_nobody = ezt a csoportot egyetlen robot sem követi
meaning_unreadable = ezek a robotok az írásmódja vagy a fájl kódolása miatt nem tudják elolvasni a sort
meaning_no_value = nincs értéke
meaning_bad_value = a robotok nem tudják értelmezni az értékét
meaning_for_other_crawlers = Nem azoknak a robotoknak szól, amelyekre rákérdezett.
meaning_undecided = A fájl túl bonyolult ahhoz, hogy kiderüljön, mit csinál ez a sor.

meaning_agent_star = Az alábbi szabályok minden olyan robotra vonatkoznak, amelynek nincs saját csoportja.
meaning_agent_empty = Nem nevez meg robotot.
meaning_agent_known = Az alábbi szabályok erre a robotra vonatkoznak: { $agent } ({ $operator }, { $purpose }).
meaning_agent_of_unknown_operator = Az alábbi szabályok erre a robotra vonatkoznak: { $agent } ({ $purpose }).
meaning_agent_retired = Ezt a nevet már nem használják.
meaning_agent_control_token = Semmit sem kér le: a szabályai azt mondják meg, hogyan szabad felhasználni az oldalakat.
meaning_agent_may_not_obey = Lehet, hogy nem tartja be őket.
meaning_agent_unknown = Az alábbi szabályok erre a névre vonatkoznak, amelyet a kapu nem ismer: { $name }.
meaning_agent_lookalike = Erre gondolt: { $crawlers }?

meaning_decides =
    { $verdict ->
        [allowed] Ezt engedélyezi: { $urls }.
       *[blocked] Ezt tiltja: { $urls }.
    }
meaning_cancels =
    { $verdict ->
        [allowed] Engedélyezve tartja ezeket az URL-eket, bár egy Disallow felsorolja őket.
       *[blocked] Tiltva tartja ezeket az URL-eket, bár egy Allow felsorolja őket.
    }
meaning_empty_disallow_cancels = Semmit sem tilt. A Yandex `Allow: /` szabályként értelmezi, ami itt hatástalanít egy Disallow szabályt.
meaning_nothing_for_engines = { $engines } esetében nem működik.
meaning_name_not_in_use = A fenti nevet azonban egyetlen ismert robot sem használja.
meaning_leave_a_rule = Ne törölje csak úgy, mert egy csoportban legalább egy szabálynak lennie kell.
meaning_only_ends_group = Egyetlen URL-re sincs hatása: { $reason }. Tartsa meg, mert egy csoportban legalább egy szabálynak lennie kell.
meaning_empty_rule =
    { $verdict ->
        [allowed] az üres Allow semmit sem engedélyez
       *[blocked] az üres Disallow semmit sem tilt
    }
meaning_repeats =
    { $verdict ->
        [allowed] egy másik sor ({ $line }.) már engedélyezi ezeket az URL-eket
       *[blocked] egy másik sor ({ $line }.) már tiltja ezeket az URL-eket
    }
meaning_open_anyway = ezek az URL-ek nélküle is engedélyezettek
meaning_overruled =
    { $verdict ->
        [allowed] egy másik sor ({ $line }.) dönt, és az tiltja ezeket az URL-eket
       *[blocked] egy másik sor ({ $line }.) dönt, és az engedélyezve tartja ezeket az URL-eket
    }
meaning_no_slash = egyetlen URL-re sem illeszkedik, mert nem `/` jellel kezdődik
meaning_robots_txt_itself = magát a robots.txt fájlt a robotok mindenképpen lekérik
meaning_matches_nothing = egyetlen URL-re sem illeszkedik, mert szóköz vagy más olyan karakter van benne, amelyet az URL-ekben másképp írnak

meaning_sitemap = Megmondja a keresőmotoroknak, hol találják a webhely oldalainak listáját.
meaning_relative_sitemap = Megad egy webhelytérképet, de lehet, hogy a keresőmotorok figyelmen kívül hagyják, mert nem teljes URL.
meaning_delay = { $time } várakozást kér a robotoktól a lekérések között.
meaning_delay_ignored = Némelyik figyelmen kívül hagyja, például { $example }.
meaning_delay_ignored_by_all = { $agents } figyelmen kívül hagyja a Crawl-delay sort
meaning_second_delay = ezekre a robotokra egy korábbi Crawl-delay érvényes
meaning_request_rate = A kérések számát erre az értékre korlátozza: { $rate }. Ezt kevés robot tartja be.
meaning_visit_time = Erre az időszakra korlátozza a látogatásokat: { $hours }. Egyetlen nagy keresőmotorról sem tudni, hogy betartaná.
meaning_clean_param = Közli a Yandexszel, hogy ezek az URL-paraméterek nem változtatják meg az oldalt. Semmit sem tilt.
meaning_license = A tartalom felhasználási feltételeire mutat. Semmit sem tilt.
meaning_host = csak a Yandex olvasta, de 2018 óta az sem
meaning_signals = Azt jelzi, hogy { $uses }. Semmit sem tilt le.

explain_column_line = Sor
explain_column_text = Szöveg
explain_column_meaning = Mit jelent
explain_column_rule = Szabály
explain_column_verdict = Hatás
explain_column_urls = URL-ek
explain_title = Mit csinál ez a robots.txt
explain_heading_findings = Hibák és tanácsok
explain_heading_audiences = Az egyes robotok szabályai
explain_heading_lines = Sorról sorra
explain_finding = { $line }. sor ({ $text }): { $what }

explain_hint_lines = Minden sor magyarázata: { $flag }.
explain_hint_lint = Részletek: { $command }.
explain_hint_noindex = Egy oldalt ezzel a paranccsal tarthat távol a találatoktól: { $command }.

## fetching.ftl

fetch_outcome = { $outcome }
fetch_outcome_at = { $outcome }, itt: { $url }
fetch_outcome_after_redirects = { $outcome }, { $redirects } átirányítás után, itt: { $url }
fetch_failed = { $url } lekérése nem sikerült: { $outcome }
fetch_web_page = { $url } egy HTML-oldal; a webhely robots.txt fájljához ezt adja meg: { $site }

fetch_advice_no_file = nincs ilyen fájl, ezért a robotok mindent lekérhetnek
fetch_advice_refused = egy másik { $flag } értékkel talán átjut a kérés
fetch_advice_timeout = próbálja újra később, vagy nagyobb { $flag } értékkel
fetch_advice_other = ellenőrizze a címet, vagy próbálja újra később

fetch_failed_locally = { $url } lekérése nem sikerült: { $cause }. Lehet, hogy a hiba itt, helyben van, így ez semmit sem árul el a webhelyről
fetch_cause_local_failure = ez a számítógép nem tudott kapcsolódni a robots.txt lekéréséhez
fetch_some_failed_locally = néhány URL nem lett ellenőrizve, mert ez a számítógép nem tudott kérést küldeni a webhelyüknek; szüntesse meg a fenti okot, és próbálja újra

## lint.ftl

totals_none = Nincs megállapítás.
totals_none_of_unchecked = Nincs megállapítás, de az ellenőrzés nem terjedt ki mindenre.
lint_no_rules = semmi sincs ellenőrizve, mert minden ellenőrzés ki van kapcsolva
lint_unread_content = a kiválasztott ellenőrzések közül hiányzik { $rule }, amely ezt találja: { $finding }
lint_rules_skipped = a kapu beállításai kikapcsolják ezeket az ellenőrzéseket, ezért az általuk jelzett hibák nem szerepelnek a listán: { $rules }
lint_help_render_first = itt még ne módosítson semmit; előbb ellenőrizze a kész fájlt, amelyet ez a sablon előállít
totals_found = Eredmény: { $totals }.
totals_errors = { $number } hiba
totals_warnings = { $number } figyelmeztetés
totals_notes = { $number } megjegyzés
totals_likewise =
    { $number ->
        [one] ugyanez itt is: { $lines }. sor
       *[other] ugyanez ezekben a sorokban is: { $lines }
    }
totals_own_help = { $line }. sor: { $help }
totals_more_helps = még { $number } sorhoz más tanács tartozik
totals_unread = A fenti hibák miatt nincs ellenőrizve: { $files }.
totals_sarif_cut = a SARIF csak az első { $number } megállapítást tartalmazza

fix_summary = { $file }: { $findings } megállapítás javítva ({ $rules })
fix_refused = nem történt javítás: { $cause }
fix_changes_other_engines = Ezek a javítások a Google számára semmit sem változtatnak. { $engines } számára viszont megváltozik, hogy mit szabad bejárni, például: { $url }.
fix_unproved_for_other_engines = Ezek a javítások a Google számára semmit sem változtatnak. A fájl túl bonyolult ahhoz, hogy kiderüljön, változtatnak-e azon, amit a Bing és a Yandex bejárhat.

lint_rule_traits =
    { $severity }{ $fix ->
        [safe] ; javítás: biztonságos
        [unsafe] ; javítás: nem biztonságos
        [safe_if_forgiven] ; javítás: biztonságos, ha a Google elnézi a hibát
       *[none] { "" }
    }{ $default ->
        [off] ; alapból kikapcsolva
       *[on] { "" }
    }
lint_rule_help =
    { $explanation }

    Ne így írja:
    { $bad }

    Hanem így:
    { $good }
lint_unknown_rule = nincs { $name } nevű ellenőrzés; a leghasonlóbb: { $nearest }
lint_help_write = írja ezt: { $text }
lint_help_delete_line = törölje a sort
lint_help_empty_rule = írjon a helyére `Disallow:` sort, hogy ez a csoport ne kapja meg a következő csoport szabályait
lint_help_write_and_retype = írja ezt, minden � helyén a megfelelő betűvel: { $text }, majd mentse a fájlt UTF-8 kódolással
lint_help_write_lines = írja ezeket, mindegyiket külön sorba: { $lines }
lint_help_name_paths = minden tiltandó útvonalat külön sorban adjon meg; a perjel vagy a `*`, ha nem áll utána név, az egész webhelyet lezárná
lint_help_afterwards = előbb javítsa ki a másik hibát ebben a sorban; utána { $help }

lint_unfinished = ez az ellenőrzés a fájl bonyolultsága miatt idő előtt leállt, így lehet, hogy nem vett észre minden hibát
lint_help_unfinished = egyszerűsítse a fájlt: legyen kevesebb csoport, minden robot csak egyben szerepeljen, és legyen kevesebb szabály, főleg `*` jelet tartalmazó

lint_help_would_close = ennek kijavítása az egész webhelyet lezárná a következők előtt: { $crawlers }. Ha ezt nem szeretné, előbb cserélje a mindent tiltó Disallow szabályt üres `Disallow:` sorra
lint_help_would_close_here = hogy a webhely nyitva maradjon, írja ezt: `Disallow:`. Ha csak a hibát javítaná ki, ez a sor az egész webhelyet lezárná a következők előtt: { $crawlers }
lint_help_would_close_if_joined = törölje a sort, hogy a webhely nyitva maradjon; a fölötte lévő sor részeként az egész webhelyet lezárná a következők előtt: { $crawlers }

lint_unnamed_crawlers = a saját csoport nélküli robotok

lint_kind_web_page = weboldal
lint_kind_rich_text = Rich Text dokumentum
lint_kind_binary = bináris fájl
lint_kind_other_text = valamilyen más szöveg

## lint_rules.ftl

absolute_url_summary = Szabály, amelyben útvonal helyett teljes cím áll
absolute_url_explanation = A szabályokat a robotok csak az útvonallal vetik össze, ezért a `https://` kezdetű szabály semmire sem illeszkedik. Minden gazdagéphez saját robots.txt kell.
absolute_url_in_allow = a szabályok csak az URL útvonalára illeszkednek, ezért ez semmit sem engedélyez
absolute_url_in_disallow = a szabályok csak az URL útvonalára illeszkednek, ezért ez semmit sem tilt
absolute_url_help_whole_host = minden webhelynek és aldomainnek saját robots.txt fájlja van, ezért { $remove }

bad_encoding_summary = A fájl UTF-16 kódolású, vagy egy szabály nem UTF-8 kódolású
bad_encoding_explanation = A robots.txt kódolása csak UTF-8 lehet. UTF-16 kódolású fájlban a Google egyetlen szabályt sem lát. A régebbi kódolású szabály más bájtokra illeszkedik, mint amelyek a mai URL-ekben vannak. A javítás átalakítja az UTF-16 kódolást. A régebbi kódolásokból csak az ä, é, ó, ö, ü és ß betűt alakítja át, mert a többi bájt országonként más-más betűt jelent.
bad_encoding_utf16 = a fájl UTF-16 kódolással van mentve: a Google nem lát benne szabályokat, és mindent lekérhet
bad_encoding_help_save = mentse UTF-8 kódolással
bad_encoding_rule = ezek a betűk nem UTF-8 kódolással vannak mentve, ezért a szabály nem illeszkedik a böngészők és a robotok által használt URL-ekre
bad_encoding_help_retype = írja be újra a betűit, és mentse a fájlt UTF-8 kódolással

bad_ignore_comment_summary = Komment, amelynek nem sikerül elnémítania egy megállapítást
bad_ignore_comment_explanation = A `# kapu: ignore` a saját sorának megállapításait némítja el, a `# kapu: ignore[dead-rule]` pedig a benne megnevezett ellenőrzésekét. Rossz névvel, más formában vagy külön sorban semmit sem némít el. Ezt a megállapítást csak a saját neve némítja el.
bad_ignore_comment_misspelt = nincs { $name } nevű ellenőrzés. Erre gondolt: { $similar }?
bad_ignore_comment_unknown = nincs { $name } nevű ellenőrzés, ezért ez a név semmit sem némít el
bad_ignore_comment_help_name = azt a nevet írja be, amely a megállapítás mellett látható, vagy vegye ki ezt a nevet
bad_ignore_comment_malformed = a kapu nem érti ezt a kommentet, ezért az semmit sem némít el
bad_ignore_comment_help_form = írja ezt: `# kapu: ignore`, vagy nevezze meg az ellenőrzéseket, például így: `# kapu: ignore[dead-rule, path-case]`
bad_ignore_comment_alone = ez a komment csak a saját sorát némítja el, ott pedig nincs mit elnémítani
bad_ignore_comment_help_move = tegye át annak a sornak a végére, amelyhez szánta

bad_value_summary = Érték, amelyet a robotok nem tudnak értelmezni
bad_value_explanation = A robotok átugorják azt a Crawl-delay, Request-rate, Visit-time, Clean-param, Content-Signal, Content-Usage vagy License sort, amelyet nem tudnak értelmezni. Az üres User-agent senkit sem nevez meg, egy Sitemap sorban pedig csak egy URL állhat.
bad_value_user_agent = a User-agent után egy robot neve vagy `*` kell, ezért a robotok nem tudják használni ezt a sort
bad_value_crawl_delay = a Crawl-delay után a másodpercek száma kell, ezért a robotok nem tudják használni ezt a sort
bad_value_request_rate = a Request-rate után az oldalak száma és egy időtartam kell, ezért a robotok nem tudják használni ezt a sort
bad_value_visit_time = a Visit-time után kezdő és záró időpont kell, ezért a robotok nem tudják használni ezt a sort
bad_value_clean_param = a Clean-param után `&` jellel összekapcsolt nevek kellenek, majd egy útvonal, ezért a robotok nem tudják használni ezt a sort
bad_value_content_signal = a Content-Signal után `search`, `ai-input` vagy `ai-train` kell yes vagy no értékkel, ezért a robotok nem tudják használni ezt a sort
bad_value_content_usage = a Content-Usage után `search`, `ai-use` vagy `train-ai` kell y vagy n értékkel, ezért a robotok nem tudják használni ezt a sort
bad_value_url = { $key } után teljes URL kell, ezért a robotok nem tudják használni ezt a sort
bad_value_several_sitemaps = egy Sitemap sorban egy URL állhat, ezért lehet, hogy a keresőmotorok ezek egyikét sem találják meg
bad_value_help_several_sitemaps = minden URL-t külön Sitemap sorba írjon
bad_value_help = ilyen formában írja: { $example }
bad_value_help_user_agent = a kettőspont után írja be annak a robotnak a nevét, amelynek az alábbi szabályok szólnak

blocked_sitemap_summary = A fájl tilt egy webhelytérképet, amelyet maga ad meg
blocked_sitemap_explanation = A keresőmotorok a webhelytérkép lekérésekor is betartják a robots.txt szabályait, ezért a tiltott webhelytérképet soha nem olvassák el. Ha ez indexfájl, a benne felsorolt webhelytérképeknek is engedélyezettnek kell lenniük. A fájlból nem derül ki, melyik gazdagéphez tartozik, ezért a kapu úgy veszi, hogy a webhelytérkép ugyanazon a gazdagépen van, hacsak egy Host sor vagy a gazdagép neve nem utal másra. A teljesen lezárt webhely ehelyett `blocks-everything` megállapítást kap.
blocked_sitemap_finding =
    { $others ->
        [0] ez a webhelytérkép nem olvasható { $crawlers } számára, mert ez a szabály tiltja: { $rule } ({ $line }. sor)
       *[other] ez és még { $others } webhelytérkép nem olvasható { $crawlers } számára, mert ez a szabály tiltja őket: { $rule } ({ $line }. sor)
    }
blocked_sitemap_help = a tiltó sor ({ $line }.) alá szúrja be ezt: { $rules }, kivéve, ha a webhelytérkép más gazdagépen van, mint ez a fájl

blocks_assets_summary = A keresőmotorok nem tudják betölteni a stíluslapokat vagy a szkripteket
blocks_assets_explanation = A Google és a Bing úgy jeleníti meg az oldalt, mint egy böngésző. A CSS és a JavaScript nélkül hibásnak vagy üresnek láthatják, és ennek megfelelően rangsorolhatják. Ha a `Disallow: /` alól oldalakra van kivétel, de ezekre a fájlokra nincs, akkor ez megjegyzés, mert lehet, hogy a fájlok engedélyezett mappában vagy másik gazdagépen vannak.
blocks_assets_finding = { $crawlers } számára nem tölthetők be az olyan fájlok, mint { $url }, így az Ön oldalai hibásnak látszhatnak
blocks_assets_help = törölje a szabályt, vagy adjon hozzá egy hosszabb Allow szabályt az oldalak által használt stíluslapokra és szkriptekre
blocks_assets_help_empty_rule = írjon a helyére `Disallow:` sort, vagy adjon hozzá egy hosszabb Allow szabályt az oldalak által használt stíluslapokra és szkriptekre
blocks_assets_with_site = ez a stíluslapokat és a szkripteket is tiltja: { $crawlers } számára nem tölthetők be az olyan fájlok, mint { $url }, így az engedélyezett oldalak hibásnak látszhatnak
blocks_assets_help_allow = engedélyezze a mappákat, amelyekben vannak, vagy adja hozzá az `Allow: /*.css$` és az `Allow: /*.js$` sort

blocks_everything_summary = A webhely zárva van a Google, a Bing vagy az összes többi robot előtt
blocks_everything_explanation = Minden oldal, vagy a kezdőlap kivételével mindegyik, tiltott egy nagy keresőmotor vagy az összes csoport nélküli robot számára. A stíluslapokra, szkriptekre, képekre, letöltésekre, webhelytérképekre vagy a WordPress saját mappáira vonatkozó Allow szabályok egyetlen oldalt sem engedélyeznek. Így tünteti el egy tesztwebhely fájlja az éles webhelyet a keresésből. Ha a Google és a Bing is név szerint be van engedve, ez csak megjegyzés, egyetlen nem kívánt robot letiltásával pedig nincs gond.
blocks_everything_whole_site = ez az egész webhelyet lezárja a következők előtt: { $crawlers }
blocks_everything_all_pages = ez minden oldalt lezár a következők előtt: { $crawlers }; az Allow szabályok engedélyeznek néhány fájlt, de oldalt egyet sem
blocks_everything_but_home_page = ez a kezdőlap kivételével mindent lezár a következők előtt: { $crawlers }
blocks_everything_unnamed_crawlers = minden saját csoport nélküli robot
blocks_everything_help_hash = a webhely megnyitásához írja ezt: `Disallow:`. A `#` jellel komment kezdődik, ezért a robotok csak ennyit olvasnak: { $rule }. Az URL `#` utáni részére semmilyen szabály nem illeszkedhet
blocks_everything_help = ha azt szeretné, hogy a webhely megtalálható legyen, csak azokat az útvonalakat sorolja fel, amelyektől távol akarja tartani a robotokat

conflicting_rules_summary = Egy szabály alulmarad egy ellentétes szabállyal szemben
conflicting_rules_explanation = A hosszabb szabály dönt, egyenlő hossznál pedig az Allow; a sorrend nem számít. Az azonos nevű csoportok együtt érvényesek, ezért a második csoportban álló `Allow: /` hatástalanítja az elsőben álló `Disallow: /` szabályt. Egy rövid szabály, például a `Disallow: /*.pdf$`, az olyan mappán belül is alulmarad, amelyre hosszabb Allow vonatkozik; a kapu ezt akkor jelzi, ha a mappában valószínűleg vannak ilyen fájlok. Az egyetlen fájlt megnevező Allow szándékos kivétel, nem ütközés.
conflicting_rules_tie = { $url } engedélyezett marad, mert { $winner } ({ $line }. sor) ugyanolyan hosszú, és ilyenkor az Allow dönt
conflicting_rules_yandex =
    { $verdict ->
        [allowed] { $url } engedélyezett marad a Yandex számára. A Yandex a maga módján méri a szabályok hosszát, ezért ez dönt: { $winner } ({ $line }. sor)
       *[blocked] { $url } tiltott marad a Yandex számára. A Yandex a maga módján méri a szabályok hosszát, ezért ez dönt: { $winner } ({ $line }. sor)
    }
conflicting_rules_longer =
    { $verdict ->
        [allowed] { $url } engedélyezett marad, mert ez a szabály hosszabb: { $winner } ({ $line }. sor)
       *[blocked] { $url } tiltott marad, mert ez a szabály hosszabb: { $winner } ({ $line }. sor)
    }
conflicting_rules_other_group =
    { $verdict ->
        [allowed] ez a tiltás { $crawler } esetében hatástalan: az azonos nevű csoportok együtt érvényesek, és { $winner } ({ $line }. sor) dönt, ezért { $url } engedélyezett marad
       *[blocked] ez az Allow { $crawler } esetében hatástalan: az azonos nevű csoportok együtt érvényesek, és { $winner } ({ $line }. sor) dönt, ezért { $url } tiltott marad
    }
conflicting_rules_empty_disallow = ez a tiltás hatástalan: a Yandex az üres Disallow sort ({ $line }. sor) `Allow: /` szabályként értelmezi, ezért { $url } engedélyezett marad
conflicting_rules_help_delete =
    { $verdict ->
        [allowed] ha azt szeretné, hogy ezek az URL-ek engedélyezettek maradjanak, ezt a sort törölje; ha tiltani szeretné őket, akkor a másikat ({ $line }. sor)
       *[blocked] ha azt szeretné, hogy ezek az URL-ek tiltottak maradjanak, ezt a sort törölje; ha engedélyezni szeretné őket, akkor a másikat ({ $line }. sor)
    }
conflicting_rules_help_delete_for_site = ezt a sort törölje, hogy a webhely nyitva maradjon; ha helyette a másikat ({ $line }. sor) törli, azzal az egész webhelyet lezárja
conflicting_rules_help_open_site = a webhely megnyitásához a másik sort ({ $line }.) törölje; ha helyette ezt a sort törli, azzal az egész webhelyet lezárja
conflicting_rules_help_one_group_for_site = { $name } számára egyetlen csoport legyen: nyitott webhelyhez az Allow szabállyal, az egész webhely lezárásához pedig a Disallow szabállyal
conflicting_rules_help_one_group = { $name } számára egyetlen csoport legyen, és abban csak az a szabály, amelyet valóban szeretne
conflicting_rules_help_add = adja hozzá ezt a hosszabb szabályt: { $rule }

could_be_wildcard_summary = Több szabály, amelyet egyetlen helyettesítő karakter kiválthatna
could_be_wildcard_explanation = Az egyetlen névben eltérő szabályok helyett állhatna egy `*` jelet tartalmazó szabály, amely a később hozzáadott nevekre is kiterjed. Ez többet tilt, mint a lista, ezért a kapu megmutatja, hogy mit, a döntést pedig Önre bízza. Nem szól, ha a lista kézzel válogatottnak tűnik: néhány dokumentum vagy szkript sok más szabály között, vagy olyan útvonal, amely a webhelynek csak egyes nyelvein tiltott. A záró `$` kihagyja a lekérdezést tartalmazó URL-eket.
could_be_wildcard_finding = { $number } szabály helyett állhatna ez az egy: { $rule }
could_be_wildcard_help = csak akkor használja, ha az olyan URL-eket is tiltani szeretné, mint { $url }; a `*` bármilyen szövegre illeszkedik, akkor is, ha perjel van benne
could_be_wildcard_help_file_type = csak akkor használja, ha ebben a mappában ({ $folder }) és az almappáiban minden { $ending } fájlt tiltani szeretne, például ezt is: { $url }; egyébként tartsa meg a listát

crawl_delay_ignored_summary = Crawl-delay, amelyet egyes robotok figyelmen kívül hagynak, a többit pedig lassítja
crawl_delay_ignored_explanation = A Google, a Yandex, az Apple és az Amazon figyelmen kívül hagyja a Crawl-delay sort. Azoknál a robotoknál, amelyek betartják, korlátozza a naponta lekérhető oldalak számát, és ez kevesebb is lehet, mint ahány oldala a webhelynek van.
crawl_delay_ignored_by_crawler = { $crawler } figyelmen kívül hagyja a Crawl-delay sort
crawl_delay_ignored_help_status = a lassításához válaszoljon 429-es vagy 503-as kóddal, amikor a szerver leterhelt; a sort csak akkor tartsa meg, ha egy másik itteni robot betartja
crawl_delay_ignored_for_everyone = a Google és a Yandex figyelmen kívül hagyja a Crawl-delay sort; azok a robotok, amelyek betartják, naponta csak { $pages } oldalt tudnak lekérni
crawl_delay_ignored_if_obeyed = ha { $crawler } betartja a Crawl-delay sort, naponta { $pages } oldalt tud lekérni
crawl_delay_ignored_help_enough = győződjön meg róla, hogy ez elég a webhelynek

dead_rule_summary = Szabály, amelynek nincs hatása
dead_rule_explanation = E szabály törlésétől egyetlen URL sem válik engedélyezetté vagy tiltottá a csoportját követő robotok egyikénél sem. Ezt a kapu bebizonyította. Nem jelzi az `Allow: /` sort és az üres Disallow sort, mert ezek megszokottak, és azokat a szabályokat sem, amelyeket egy másik megállapítás megmagyaráz.
dead_rule_allow = ennek az Allow szabálynak nincs hatása, mert ezek az URL-ek nélküle is engedélyezettek
dead_rule_disallow = ennek a Disallow szabálynak nincs hatása, mert minden URL-jéről már más szabályok döntenek
dead_rule_help = törölje
dead_rule_help_closed_site = tartsa meg, ha tervezi a webhely megnyitását, mert akkor szükség lesz rá; egyébként törölje

engines_disagree_summary = URL, amely az egyik keresőmotornak engedélyezett, a másiknak tiltott
engines_disagree_explanation = A keresőmotorok a maguk módján számolják a szabályok hosszát, értelmezik az üres Disallow sort, és vetik össze a kódolt karaktereket. A Google szerint az a szabály, amelyben például `|` jel van, nem illeszkedik arra az URL-re, amelyben ez `%7C` alakban szerepel; mások szerint igen. A kapu minden olyan szabályt megmutat, amelyben ilyen jel van. Ezenfelül mutat egy-egy URL-t minden olyan keresőmotorhoz, amely a Google-tól eltérően értelmezi ugyanazt a csoportot.
engines_disagree_google_allows = ahogy a Google értelmezi ezeket a szabályokat, { $url } engedélyezett, de { $engine } számára tiltott
engines_disagree_google_blocks = ahogy a Google értelmezi ezeket a szabályokat, { $url } tiltott, de { $engine } számára engedélyezett
engines_disagree_rfc_crawler = a szabványt követő robotok
engines_disagree_yandex_gap = a Yandex számára ez a csoport itt véget ér: { $line }. sor, ezért az alatta lévő szabályok nem vonatkoznak rá, és lekérheti ezt: { $url }
engines_disagree_help_yandex_gap = ha azokat a szabályokat neki szánta, vigye lejjebb ezt a sort, közvetlenül ez alá: { $line }. sor; egyébként adjon neki saját szabályokat
engines_disagree_help = adjon hozzá egy hosszabb szabályt, amely kimondja, mit szeretne ennél az URL-nél, hogy minden keresőmotor egyformán értse
engines_disagree_help_escapes = hogy mindkét írásmódra legyen szabály, szúrja be e sor alá ezt: { $rule }

group_hides_star_summary = Egy robotnak saját csoportja van, ezért kihagyja a mindenkinek szóló szabályokat
group_hides_star_explanation = A saját csoporttal rendelkező robot teljesen figyelmen kívül hagyja a `*` csoportot. A mindenkinek szánt szabályokat meg kell ismételni a csoportjában. Ez figyelmeztetés, ha a Googlebot vagy a Bingbot csoportja egyiket sem ismétli meg, és azt sem mondja ki, hogy minden engedélyezett; egyébként megjegyzés. A hirdetési és a linkelőnézeti robotokat általában szándékosan engedik be, és az ellenőrzés kihagyja őket.
group_hides_star_finding = { $crawler } csak ezt a csoportot követi, ezért lekérheti ezt az URL-t, pedig a `*` csoport tiltja: { $url }
group_hides_star_help = ismételje meg itt a `*` csoport szabályait, ha ennek a robotnak is szánta őket
group_hides_star_help_mend_first = javítsa ki a következőt: { $line }. sor; utána ismételje meg itt a `*` csoport szabályait, ha ennek a robotnak is szánta őket

invisible_character_summary = Karakter, amely nem látszik, vagy másnak látszik
invisible_character_explanation = A weboldalról vagy szövegszerkesztőből beillesztett szöveg nem törhető szóközöket, nulla szélességű szóközöket, nyomdai idézőjeleket és hasonlókat hoz magával. A sor jónak látszik, de a robotok nem ismerik fel a kulcsszavát, vagy az útvonala egyetlen URL-re sem illeszkedik. A kommentekben bármi lehet.
invisible_character_in_directive = ebben a sorban { $character } ({ $code_point }) van: a robotok nem úgy olvassák a sort, ahogy Ön látja
invisible_character_in_other_line = ebben a sorban { $character } ({ $code_point }) van: a robotok amúgy is átugorják a sort
invisible_character_help_delete = törölje a karaktert
invisible_character_no_break_space = nem törhető szóköz
invisible_character_unusual_space = szokatlan szóköz
invisible_character_zero_width_space = nulla szélességű szóköz
invisible_character_invisible_mark = láthatatlan jel
invisible_character_byte_order_mark = bájtsorrendjel
invisible_character_mangled_byte_order_mark = sérült bájtsorrendjel
invisible_character_soft_hyphen = feltételes kötőjel
invisible_character_full_width_colon = teljes szélességű kettőspont
invisible_character_typographic_dash = nyomdai gondolatjel
invisible_character_curly_quote = nyomdai idézőjel
invisible_character_control = vezérlőkarakter

joined_directives_summary = Több utasítás egy sorban
joined_directives_explanation = A robot soronként egy utasítást olvas be, a többit pedig az érték részének veszi. Ez akkor fordul elő, ha a fájlt olyan űrlapon keresztül illesztik be, amely elhagyja a sortöréseket.
joined_directives_finding = a robotok soronként csak egy utasítást olvasnak be, ezért ezt soha nem látják: { $directive }
joined_directives_help = minden utasítást új sorban kezdjen

managed_block_summary = Szabályok, amelyeket a Cloudflare tett a webhely saját szabályai elé
managed_block_explanation = A Cloudflare a fájl minden kiszolgálásakor hozzáadhatja a saját szabályait, főleg az AI-robotok ellen. Ezek nincsenek benne az Ön szerverén lévő fájlban, a robotok pedig az Ön szabályaival együtt tartják be őket. A kapu ezekhez a sorokhoz nem kínál javítást, és kihagyja az általuk okozott megjegyzéseket. Figyelmeztetés akkor lesz belőle, ha az Ön saját szabályai elől hiányzik a User-agent sor, és így a Cloudflare utolsó csoportjához csatlakoznak.
managed_block_finding = ezeket a sorokat ({ $first }–{ $last }.) a Cloudflare adja hozzá a fájl kiszolgálásakor, ezért a saját fájlja szerkesztésével nem változnak meg
managed_block_without_end = az alábbi szabályokat a Cloudflare adja hozzá a fájl kiszolgálásakor, ezért a saját fájlja szerkesztésével nem változnak meg
managed_block_joined = az Ön saját szabályainak nincs User-agent sora, ezért csak azok a robotok tartják be őket, amelyeket a Cloudflare utoljára nevez meg
managed_block_help_joined = a saját fájlját kezdje egy User-agent sorral, amely megnevezi, mely robotoknak szólnak a szabályai
managed_block_help = a módosításukhoz vagy kikapcsolásukhoz nyissa meg a Cloudflare irányítópultját, lépjen a Security Settings oldalra, és a Bot traffic alatt keresse meg a robots.txt beállítását
managed_block_help_caused = ez olyan sorokat érint, amelyeket a Cloudflare ad hozzá: igazítsa hozzájuk a saját szabályait, vagy módosítsa őket a Cloudflare irányítópultján, a Security Settings alatt

merged_groups_summary = A szabály nélküli csoport átveszi a következő csoport szabályait
merged_groups_explanation = A User-agent sorok listáját csak Allow vagy Disallow zárja le. A Crawl-delay vagy az üres sor nem, ezért a fölötte álló robotokra is az alatta lévő szabályok vonatkoznak. Egyedül a Yandex zárja le ott a csoportot.
merged_groups_finding = ebben a csoportban nincs szabály, ezért a következő csoport szabályain osztozik: { $rule } ({ $line }. sor) { $crawler } számára is érvényes
merged_groups_help_own_rules = ha nem ezt szeretné, adjon neki saját szabályokat
merged_groups_help_end_group = zárja le a csoportot saját szabályokkal vagy egy üres `Disallow:` sorral

misplaced_dollar_summary = `$` jel, amely nem a szabály végén áll
misplaced_dollar_explanation = A `$` csak utolsó karakterként jelenti az URL végét. Bárhol máshol egyszerű dollárjel, amely kevés URL-ben fordul elő.
misplaced_dollar_finding = a `$` csak akkor jelenti az URL végét, ha utolsóként áll, ezért ez a szabály csak a valódi dollárjelet tartalmazó URL-ekre illeszkedik

missing_colon_summary = Hiányzó kettőspont
missing_colon_explanation = A Google a pontosan két szóból álló sort úgy olvassa, mintha ott lenne a kettőspont. A Yandex átugorja, és ha van benne harmadik szó vagy hátrébb egy kettőspont, a Google is félreérti.
missing_colon_forgiven = hiányzik a kettőspont: a Google ezt elnézi, de a Yandex átugorja a sort, és lehet, hogy más robotok is
missing_colon_misread = hiányzik a kettőspont, ezért a robotok átugorják vagy félreértik ezt a sort

missing_slash_summary = Szabály, amely sem `/`, sem `*` jellel nem kezdődik
missing_slash_explanation = Minden útvonal perjellel kezdődik, a szabályok illesztése pedig az elejéről indul, ezért ez a szabály semmire sem illeszkedik. Ha azt szeretné, hogy az URL-ben bárhol illeszkedjen, kezdje így: `/*`.
missing_slash_in_allow = ez a szabály semmit sem engedélyez, mert nem `/` jellel kezdődik
missing_slash_in_disallow = ez a szabály semmit sem tilt, mert nem `/` jellel kezdődik
missing_slash_help_allow_all = hogy minden maradjon a régiben, írja ezt: { $text }; amit egyik szabály sem tilt, az amúgy is engedélyezett
missing_slash_help_disallow_all = hogy a webhely nyitva maradjon, ahogy most is, írja ezt: { $text }, vagy adja meg a tiltandó útvonalakat; a perjel önmagában az egész webhelyet lezárná
missing_slash_help_path = írja be az útvonalat, az elején `/` jellel

misspelled_agent_summary = Név, amely majdnem egy ismert roboté, vagy nevek listája
misspelled_agent_explanation = A robot csak akkor követ egy csoportot, ha a név pontosan az ő azonosítója, és minden névnek külön sor kell. Az ismeretlen név önmagában nem megállapítás, ahogy a helyes név mellett álló névváltozat sem.
misspelled_agent_list = egy User-agent sorban egy név állhat, ezért { $crawler } nem követi ezt a csoportot
misspelled_agent_list_with_star = egy User-agent sorban egy név állhat, ezért a benne lévő `*` nem jelenti az összes robotot
misspelled_agent_every_crawler = nincs { $word } nevű robot, ezért egyik sem követi ezt a csoportot; az összes robotot csak a `*` jelenti
misspelled_agent_help_list = minden nevet külön User-agent sorba írjon
misspelled_agent_name = { $crawler } nem hallgat erre a névre, ezért figyelmen kívül hagyja ezt a csoportot. Erre gondolt: { $crawler }?
misspelled_agent_names = ez nem robotnév. Erre gondolt: { $crawlers }?
misspelled_agent_help_names = írjon helyette egy-egy User-agent sort mindegyikhez, amelyikre gondolt
misspelled_agent_help_closes_site = a helyes név itt az egész webhelyről kizárná ezt a robotot: { $crawler }. Ha ennek a keresőmotornak a találatai között szeretne maradni, törölje ezt a sort. A sorhoz tartozó szabályokat is törölje, kivéve, ha egy másik User-agent sorhoz is tartoznak

misspelled_directive_summary = Elírt szó a kettőspont előtt
misspelled_directive_explanation = A Google elnéz néhány elírást, például a `Disalow` és a `User agent` alakot. A Yandex egyet sem, a Bing pedig nem nyilatkozik erről. Egyetlen robot sem nézi el a kulcsszó előtti szöveget, például a weboldalról átmásolt sorszámot vagy a Másolás gomb feliratát, sem az érték utáni jelölőkódot, amilyen a `<br>`. Annak a sornak, amelyet a robot átugrik, nincs hatása, az átugrott User-agent sor szabályai pedig a fölötte lévő csoporthoz kerülnek.
misspelled_directive_forgiven = a Google ezt a szót ({ $word }) így érti: { $key }, de a Yandex átugorja a sort, és lehet, hogy más robotok is
misspelled_directive_skipped = egyetlen robot sem ismeri ezt a szót: { $word }, ezért átugorják a sort
misspelled_directive_clutter = a sor elején { $text } áll, ezért a robotok átugorják ezt a sort
misspelled_directive_markup = a robotok az érték részének veszik ezt: { $text }, ezért a sor nem azt teszi, amit mond
misspelled_directive_help_if_meant = ha erre gondolt, írja így: { $key }; egyébként { $remove }
misspelled_directive_help_whole_site = { $remove }; a Google számára ez a sor most egyszerűen az egész webhelyet tiltó Disallow

needs_modern_crawler_summary = Allow vagy helyettesítő karakter, amelyet egy régi robot nem venne figyelembe
needs_modern_crawler_explanation = Az első robotok csak a Disallow szabályt és az egyszerű előtagokat ismerték. Minden nagy keresőmotor régóta érti az Allow szabályt, a `*` és a `$` jelet, ezért ez csak akkor számít, ha a régi vagy házilag készült robotok is fontosak Önnek.
needs_modern_crawler_allow = egy régi robot nem ismeri az Allow szabályt, és távol marad innen: { $url }
needs_modern_crawler_wildcard = egy régi robot nem ismeri a `*` és a `$` jelet, és lekéri ezt: { $url }
needs_modern_crawler_help = ha az ilyen robotok fontosak Önnek, tegye ezeket az oldalakat külön mappába, és azt a mappát tiltsa le
needs_modern_crawler_help_allow = ha az ilyen robotok fontosak Önnek, cserélje szűkebb szabályokra azt a Disallow szabályt, amely erre az URL-re kiterjed

no_sitemap_summary = Nincs Sitemap sor
no_sitemap_explanation = A Sitemap sor segítségével minden keresőmotor megtalálhatja az oldalai listáját anélkül, hogy mindegyiknél regisztrálnia kellene.
no_sitemap_finding = a fájl nem ad meg webhelytérképet
no_sitemap_help = adjon hozzá egy ehhez hasonló sort: `Sitemap: https://example.com/sitemap.xml`

noindex_directive_summary = `Noindex` vagy `Nofollow` a robots.txt fájlban
noindex_directive_explanation = Ezeknek az oldal robots metacímkéjében vagy X-Robots-Tag fejlécében a helyük. A Google 2019 óta nem olvassa őket itt. Az oldalnak bejárhatónak kell maradnia, különben senki sem látja a címkét.
noindex_directive_finding = a keresőmotorok a robots.txt fájlban figyelmen kívül hagyják ezt: { $word }, ezért ennek a sornak nincs hatása
noindex_directive_help = törölje a sort, és adja az oldalakhoz ezt a címkét: { $tag }, vagy ezt a fejlécet: { $header }
noindex_directive_help_whole_site = törölje a sort; robots metacímkét csak azokra az oldalakra tegyen, amelyeken szükség van rá, mert ha mindegyiken noindex van, az egész webhely kikerül a keresésből
noindex_directive_help_unblock =
    { $number ->
        [one] { $help }; ezt is távolítsa el, mert elrejti a címkét a robotok elől: { $rules }
       *[other] { $help }; ezeket is távolítsa el, mert elrejtik a címkét a robotok elől: { $rules }
    }
noindex_directive_help_any_disallow = { $help }; távolítson el minden olyan Disallow szabályt is, amely elrejti a címkét a robotok elől
noindex_directive_help_stand_in = { $help }; hagyjon egy üres `Disallow:` sort itt: { $line }. sor, hogy a csoportja ne kapja meg a következő csoport szabályait
noindex_directive_help_exception = { $help }; ha egy Disallow szabálynak más oldalakat továbbra is tiltania kell, tartsa meg, és szúrja be alá ezt: { $rule }
noindex_directive_rule = { $rule } ({ $line }. sor)

not_robots_txt_summary = Weboldal, dokumentum vagy más szöveg a fájl helyén
not_robots_txt_explanation = A szerverek a /robots.txt kérésére gyakran a kezdőlapjukkal vagy egy hibaoldallal válaszolnak, a szövegszerkesztők pedig a formázást is elmentik a szöveggel együtt. A robotok minden olyan sort átugranak, amely nem utasítás, ezért az ilyen fájl általában semmit sem tilt. A kapu soha nem írja át.
not_robots_txt_with_rules = ez { $kind }, nem robots.txt: a robotok csak azokat a sorait tartják be, amelyek történetesen szabályként olvashatók
not_robots_txt_without_rules = ez { $kind }, nem robots.txt: a robotok nem találnak benne szabályt, és mindent lekérhetnek
not_robots_txt_help = a /robots.txt címen egyszerű szövegfájlt szolgáljon ki, vagy ha nincsenek szabályai, válaszoljon 404-es kóddal

path_case_summary = Egy útvonal nagybetűkkel tiltott, de azok nélkül nem
path_case_explanation = A szabályok megkülönböztetik a kis- és a nagybetűket. Ha a szerver nem, ahogy az Windowson megszokott, ugyanaz az oldal más írásmóddal bejárható.
path_case_finding = { $url } tiltott, de { $lower_case_url } nem
path_case_help = ha a szerver mindkettőre válaszol, szúrja be e sor alá ezt: { $rule }

regex_syntax_summary = Reguláris kifejezés egy szabályban
regex_syntax_explanation = A szabályok csak a `*` jelet és a záró `$` jelet ismerik. A zárójelek, a fordított perjelek, a `^` és a `+` önmagukra illeszkednek, ezért a szabály nem illeszkedik azokra az URL-ekre, amelyekre írták.
regex_syntax_finding = a szabályok nem reguláris kifejezések, ezért ez csak azokra az URL-ekre illeszkedik, amelyekben valóban szerepel ez: { $text }
regex_syntax_dot_star = a szabályok nem reguláris kifejezések: a `.*` csak egy pontra és az utána következőkre illeszkedik
regex_syntax_help = tetszőleges szöveghez használja a `*` jelet, az URL végéhez pedig a záró `$` jelet; semmi másnak nincs különleges jelentése

relative_sitemap_summary = Sitemap, amely nem teljes URL
relative_sitemap_explanation = A webhelytérképek szabványa itt megköveteli a protokollt és a gazdagépet, a Google pedig figyelmen kívül hagyja azt a sort, amelyből ezek hiányoznak.
relative_sitemap_finding = a webhelytérképet teljes URL-ként kell megadni; lehet, hogy ezt a keresőmotorok figyelmen kívül hagyják
relative_sitemap_help = írja ki a teljes címet, például így: { $example }

repeated_agent_summary = Két csoport egy névhez
repeated_agent_explanation = A szabvány összevonja őket, ahogy a nagy keresőmotorok is. Egy egyszerű robot lehet, hogy csak az elsőt olvassa el, az ember figyelmét pedig elkerülheti a második. A javítás egyesíti az azonos neveket tartalmazó csoportokat.
repeated_agent_finding = { $crawler } számára már van egy csoport ({ $line }. sor); egy egyszerű robot csak az egyiket olvassa el
repeated_agent_help = az erre a névre szóló összes szabályt tegye egy csoportba
repeated_agent_help_shared = az erre a névre szóló összes szabályt tegye egy csoportba, és ott ne nevezzen meg olyan robotot, amelynek más szabályai vannak

retired_agent_summary = Megszűnt név, amelynek utódjához nincs csoport
retired_agent_explanation = Az üzemeltető már más néven végzi a bejárást, amelyet ez a fájl nem említ. A régi névre szóló szabályok már nem vonatkoznak rá.
retired_agent_finding = { $operator } már { $successor } néven végzi a bejárást, és ez a csoport arra a névre nem vonatkozik
retired_agent_help = szúrja be e sor alá ezt: { $text }

reveals_secret_summary = Szabály, amely biztonsági mentésre, kulcsra vagy jelszófájlra mutat
reveals_secret_explanation = A robots.txt fájlt bárki elolvashatja, és az senkit sem akadályoz meg egy fájl lekérésében. A támadók éppen az ilyen útvonalakért olvassák.
reveals_secret_finding = ez mindenkinek elárulja, hol található { $path }, de nem védi meg
reveals_secret_help = vegye le a fájlt a szerverről, vagy kösse bejelentkezéshez az elérését, majd { $remove }

rule_outside_group_summary = Szabály, amely előtt nincs User-agent sor
rule_outside_group_explanation = A szabály a fölötte megnevezett robotokra vonatkozik. Ha egy sincs megnevezve, minden robot elveti.
rule_outside_group_finding = e sor fölött nincs User-agent sor, ezért minden robot figyelmen kívül hagyja
rule_outside_group_help = ha a szabályok minden robotnak szólnak, szúrjon be egy `User-agent: *` sort e sor fölé ({ $line }. sor); ha nem, tegye át őket egy csoportba
rule_outside_group_help_move = tegye át azoknak a robotoknak a csoportjába, amelyeknek szól
rule_outside_group_help_damaged = lehet, hogy egy másik sor ({ $line }.) sérült User-agent sor: javítsa ki azt, vagy tegye át ezt a sort azoknak a robotoknak a csoportjába, amelyeknek szól
rule_outside_group_help_whole_site = törölje a sort, vagy nevezze meg fölötte azt az egy robotot, amelyet ki akar zárni; az összes robotnak szóló csoportban az egész webhelyet lezárná

space_in_path_summary = Szóköz egy szabályban, vagy útvonalak listája
space_in_path_explanation = Egy sorban egy útvonal állhat, az URL-ekben pedig a szóköz `%20` alakban szerepel. A Google szó szerint veszi a szóközt, ezért a szabály semmire sem illeszkedik.
space_in_path_several_paths = egy sorban egy útvonal állhat, ezért ez a szabály nem illeszkedik erre: { $url }
space_in_path_help_several_paths = minden útvonalat külön sorba írjon
space_in_path_unescaped = az URL-ekben a szóköz %20 alakban szerepel, ezért a Google számára ez a szabály nem illeszkedik erre: { $url }
space_in_path_help_remove = vegye ki a szóközt, vagy írja `%20` alakban; a komment `#` jellel kezdődik
space_in_path_help_if_meant = ha erre az útvonalra gondolt, írja ezt: { $text }

star_group_first_summary = A `*` csoport egy névre szóló csoport fölött áll
star_group_first_explanation = A szabvány szerint a sorrend nem számít, és a nagy keresőmotorok is így kezelik. Egy egyszerű robot lehet, hogy az első ráillő csoportot választja, és soha nem jut el a sajátjáig.
star_group_first_finding = egy egyszerű robot megáll ennél a mindenkinek szóló csoportnál, ezért lehet, hogy { $crawler } soha nem olvassa el a lejjebb lévő saját csoportját
star_group_first_help = tegye át a `*` csoportot a névre szólók alá
star_group_first_help_end_group = előbb zárja le az utolsó névre szóló csoportot egy üres `Disallow:` sorral ez alatt: { $line }. sor; utána tegye át alá a `*` csoportot

stray_line_summary = Sor, amely sem utasítás, sem komment
stray_line_explanation = A robotok átugorják. Gyakran a fölötte lévő sor folytatása, amelyet egy szerkesztőprogram vagy egy e-mail kettétört, és amely így üres vagy túl rövid lett. A javítás egyesíti a kettőt, ha más nem lehetett a szándék.
stray_line_remark = ez kommentnek tűnik, de a Google { $key } sorként értelmezi
stray_line_help_name_crawler = írja be, hogy `User-agent:`, és utána annak a robotnak a nevét, amelynek az alábbi szabályok szólnak
stray_line_wrapped = ez egy másik sor ({ $line }.) folytatása, de a robotok átugorják, mert külön sorban áll
stray_line_help_join = írja egybe a fölötte lévő sorral: { $text }
stray_line_help_join_or = ha a fölötte lévő sor folytatása, írja egybe vele: { $text }; ha nem, { $otherwise }
stray_line_name = a robotok átugorják ezt a nevet, mert semmi sem jelzi előtte, hogy mire szolgál
stray_line_path = a robotok átugorják ezt az útvonalat, mert semmi sem jelzi előtte, hogy mire szolgál
stray_line_help_sitemap_path = ha ez webhelytérkép, írja egy sorba a `Sitemap:` szót és a teljes URL-jét; ha nem, törölje
stray_line_help_path = írja elé ugyanabba a sorba, hogy `Disallow:` vagy `Allow:`
stray_line_url = a robotok átugorják ezt az URL-t, mert semmi sem jelzi előtte, hogy mire szolgál
stray_line_help_url = ha ez webhelytérkép, írja elé ugyanabba a sorba, hogy `Sitemap:`
stray_line_other = a robotok nem értik ezt a sort, és átugorják
stray_line_help_comment = kezdje `#` jellel, hogy komment legyen belőle, vagy törölje

too_large_summary = A fájl vagy egy sor túllépi egy keresőmotor korlátját
too_large_explanation = A robotok az első 512 000 bájtot olvassák el, a Yandex pedig az ennél nagyobb fájlt teljesen figyelmen kívül hagyja. A Google 16 663 bájt után levágja a sort. A Yandex hibát jelez, ha 2048-nál több szabály van, vagy ha egy szabály 1024 karakternél hosszabb; ez a kettő itt figyelmeztetés. A hosszú listákat cserélje előtagokra vagy helyettesítő karakterekre.
too_large_file = a fájl nagyobb 512 000 bájtnál: a Google itt abbahagyja az olvasást: { $line }. sor, a Yandex pedig az egészet figyelmen kívül hagyja
too_large_help_file = rövidítse le: minden hosszú listát cseréljen arra a mappára vagy mintára, amely csak azokban az URL-ekben közös
too_large_line_for_google = a Google ennek a sornak csak az első 16 663 bájtját olvassa el
too_large_rule_for_yandex = a Yandex hibát jelez az 1024 karakternél hosszabb szabályra
too_large_help_rule = a szabályba elég az URL eleje; rövidítse le, de hagyjon meg annyit, hogy megkülönböztesse más oldalak URL-jeitől
too_large_rule_count = a Yandex hibát jelez, ha 2048-nál több szabály van, és ez a 2049. szabály
too_large_help_rule_count = minden hosszú listát cseréljen arra a mappára vagy mintára, amely csak azokban az URL-ekben közös

truncated_agent_summary = Név, amelyet a Google egy másik robot nevére rövidít
truncated_agent_explanation = A Google szabályértelmezője, amelyet más robotok is használnak, a nevet csak az első szóközig, számjegyig vagy pontig olvassa. A kapu ezt csak akkor jelzi, ha a megmaradó rész egy ismert robot neve vagy egy másik név a fájlban.
truncated_agent_finding = a Google ezt a nevet így olvassa: { $token }, ezért a csoport arra a robotra vonatkozik
truncated_agent_help = írja be a robot pontos nevét

unknown_directive_summary = A robotok számára ismeretlen szó a kettőspont előtt
unknown_directive_explanation = A fájl ettől még érvényes, de a nagyobb robotok átugorják a sort. Ide tartozik a Host is, amelyet a Yandex 2018-ban elhagyott.
unknown_directive_host = a Host sort mindig is csak a Yandex olvasta, de 2018 óta az sem
unknown_directive_help_host = törölje a sort, a többi gazdagépet pedig irányítsa át a fő gazdagépre 301-es állapotkóddal
unknown_directive_finding = a nagyobb robotok nem ismerik ezt a szót: { $word }, és átugorják a sort
unknown_directive_help = törölje, hacsak nem tud olyan robotról, amely olvassa

unreachable_sitemap_summary = Webhelytérkép olyan gazdagépen, amelyet egyetlen robot sem ér el
unreachable_sitemap_explanation = A fejlesztői beállításokkal előállított webhely gyakran `localhost` címen, privát címen vagy belső néven adja meg a webhelytérképét. Onnan a keresőmotorok nem tudják lekérni. A kapu kizárólag a név alapján ítél. Elfogadja az `example.com` és a `.example` címeket, valamint a `.test` címeket is, ha sima `https://` áll az elejükön; ezek a kézikönyvekben valódi webhelyet jelölnek.
unreachable_sitemap_own_computer = a keresőmotorok nem tudják lekérni ezt a webhelytérképet, mert { $host } olyan cím, amely csak az Ön saját számítógépén működik
unreachable_sitemap_private_network = a keresőmotorok nem tudják lekérni ezt a webhelytérképet, mert { $host } csak magánhálózaton belül működik
unreachable_sitemap_no_such_host = a keresőmotorok nem tudják lekérni ezt a webhelytérképet, mert { $host } nem egy internetes webhely neve
unreachable_sitemap_placeholder = { $host } helykitöltő névnek tűnik, ezért a keresőmotorok ott nem fogják megtalálni a webhelytérképét
unreachable_sitemap_malformed = a keresőmotorok nem tudják lekérni ezt a webhelytérképet, mert a gazdagépe vagy a portja érvénytelen
unreachable_sitemap_help = írja be a webhelye nyilvános címét; ha ezt a fájlt egy program állítja elő, ott állítsa be a webhely URL-jét

unrendered_template_summary = A fájlban maradt sablonkód vagy metaadatblokk (front matter)
unrendered_template_explanation = Ezt a kódot egy webhelygenerátornak vagy a szervernek le kellett volna cserélnie, de a robotok úgy kapják meg, ahogy van. Ilyenkor a webhelytérkép nem található, a szabály semmit sem tilt, a feltételhez kötött sorok pedig mindig érvényesek. Ez a megállapítás a kód által okozott többi megállapítás helyébe lép. Azt a szabályt, amelyet a jelek szerint hibás linkekre szántak, például a `Disallow: /*{"{{"}` sort, az ellenőrzés kihagyja; a többit így némíthatja el: `# kapu: ignore[unrendered-template]`.
unrendered_template_value = ez a sablonkód nem lett lecserélve: { $text }, ezért a robotok egyszerű szövegnek veszik
unrendered_template_comment = ez a sablonkód nem lett lecserélve: { $text }; a robotok a benne lévő `#` jelet komment kezdetének veszik, és azt tartják be, ami a sorból megmarad
unrendered_template_control = ez a sablonkód nem futott le: { $text }, ezért a robotok a körülötte lévő összes sort betartják, bármit mond is a feltétele
unrendered_template_help = azt a fájlt szolgálja ki, amelyet a sablon előállít, vagy írja be kézzel, aminek itt kellene állnia
unrendered_template_front_matter = ez a metaadatblokk (front matter; vége: { $last }. sor) a webhelygenerátornak szól, és nem volna szabad eljutnia a robotokhoz
unrendered_template_help_front_matter = azt a fájlt szolgálja ki, amelyet a generátor előállít, vagy törölje ezeket a sorokat

## logs.ftl

logs_title = Jelentés a bejárási naplóról
logs_heading_conclusions = Amit a napló mutat
logs_heading_warnings = Ami torzíthatja az eredményt
logs_heading_reading = Hogyan lett beolvasva a napló
logs_see_reading = Nézze meg, hogyan lett beolvasva a napló, és mi nem lett ellenőrizve.

logs_headline = { $visits }.
logs_headline_of_day = { $visits } ezen a napon: { $day }.
logs_headline_of_days = { $visits } { $first } és { $last } között.
logs_requests_by_crawlers = { $requests } kérés { $crawlers } robottól

logs_much_unread = A napló { $lines } sorából { $number } kimarad a jelentésből, mert nem volt beolvasható.
logs_absent = A jelentésben nincs kérés a következőktől: { $agents }.
logs_no_crawler_came = A jelentésben nincs robottól származó kérés.
logs_no_chosen_crawler_came = A jelentésben nincs kérés a kiválasztott robotoktól.
logs_all_left_out = A napló egyetlen sora sem a kiválasztott időszakra és gazdagépre vonatkozik.
logs_engine_failures = { $agent }: { $requests } kérésből { $number } végződött elutasítással vagy szerverhibával. A keresőmotor ilyenkor kevesebbet jár be, és előfordulhat, hogy kiveszi ezeket az oldalakat a találatokból.
logs_engine_without_robots_txt = { $agent } { $requests } kérésnél nem kapta meg a robots.txt fájlt. Ha ott szerverhiba történik, előfordulhat, hogy a keresőmotor az egész webhely bejárását leállítja.
logs_engine_errors = { $agent }: { $requests } kérésből { $number } végződött hibával.
logs_more_engines = A szerver a következőket is elutasította: { $agents }.
logs_no_engine = A jelentésben nincs keresőmotortól származó kérés.
logs_violator = { $agent } { $requests } olyan kérést küldött, amelyet a robots.txt tilt számára. A szerver { $served } kérést kiszolgált, { $refused } kérést elutasított.
logs_none_served_since = Az utolsó kiszolgált kérés ideje { $time } UTC, a későbbieket a szerver elutasította.
logs_none_refused_since = Az utolsó elutasított kérés ideje { $time } UTC, a későbbieket a szerver kiszolgálta, így lehet, hogy egy tiltás már nem működik.
logs_could_not_read_file = { $agent } nem mindig kapta meg a robots.txt fájlt, így lehet, hogy nem ismeri a szabályokat.
logs_maybe_own_tool = Mielőtt letiltja, derítse ki, mi ez a robot: lehet, hogy Önnek vagy a látogatóinak dolgozik.
logs_engine_maybe_forged = Mielőtt letiltja, ellenőrizze a robot IP-címeit: mások gyakran használják egy keresőmotor nevét.
logs_engine_maybe_old = Mielőtt letilt egy keresőmotort, ellenőrizze, nem újabb-e a szabály ezeknél a kéréseknél.
logs_more_violators = A következők is kértek tiltott URL-eket: { $agents }.
logs_no_violations = A jelentésben egyetlen robot sem kért olyan URL-t, amelyet a robots.txt tilt számára.
logs_no_robots = Nem volt megadva robots.txt, ezért a kapu nem keresett szabálysértéseket.
logs_see_warnings = De nem sikerült mindent ellenőrizni; lásd a figyelmeztetéseket.
logs_block_works =
    { $agents } tiltása működik. A szerver elutasította { $requests ->
        [one] az egyetlen tiltott kérést
       *[other] az összes tiltott kérést ({ $requests } kérés)
    }.
logs_engine_blocked = A szerver minden tiltott kérést elutasított a következőktől: { $agents }. Ellenőrizze, hogy valóban távol akar-e tartani egy keresőmotort ezektől az URL-ektől.
logs_always_refused = A szerver minden oldalt megtagadott a következőktől: { $agents }.
logs_partly_refused = { $agent }: a szerver { $requests } kérésből { $refused } kérést elutasított, { $served } kérést kiszolgált.
logs_impostors = Álrobotok { $requests } kérést küldtek { $agents } nevében. Ezeket a kapu külön számolja.
logs_impostors_violations = Ezek közül { $number } kérés irányult tiltott URL-re, és a szerver { $served } ilyen kérést szolgált ki.
logs_never_crawled = A webhelytérkép { $total } URL-je közül { $number } URL-t egyetlen robot sem kért le a jelentés időszakában.
logs_never_crawled_by = A jelentés időszakában { $agent } a webhelytérkép { $total } URL-je közül { $number } URL-t nem kért le.
logs_all_crawled = A webhelytérkép minden URL-jét (összesen { $total }) kérte a jelentésben szereplő robotok valamelyike.
logs_draft_loses = A piszkozat { $requests } olyan kérést tiltana le, amelyet a mostani fájl engedélyez, a következőktől: { $agents }.
logs_purpose_shares = A robotok kérései cél szerint: { $shares }.
logs_purpose_share = { $percent }% { $purpose }
logs_unknown_bots = ismeretlen célok
logs_hint_enforce = Ha a szerverén szeretné elutasítani a tiltott kéréseket, ez a parancs nginx-, Apache- vagy Caddy-sorokká alakítja a robots.txt fájlt: { $command }.

logs_unparsed = { $lines } sorból { $number } nem volt beolvasható. Lehet, hogy csonkák, vagy másról szólnak.
logs_unread_line = Ezt nem sikerült beolvasni: { $line }
logs_unread_log = { $log } egyetlen sora sem volt használható.
logs_cut_off = { $log } csonka. A megszakadás előtti sorok számítanak.
logs_without_user_agent = { $lines } sorból { $number } nem tartalmaz User-Agent mezőt, így ott a küldő ismeretlen.
logs_blank_user_agent = { $lines } sorból { $number } sor üres vagy rejtett User-Agent mezőt tartalmaz. Ha egy proxy eldobja ezt a fejlécet, robotok hiányoznak a jelentésből.
logs_without_time = { $lines } sorból { $number } nem tartalmaz a kapu számára olvasható időpontot, így a napi és a percenkénti számok túl alacsonyak.
logs_without_time_counted = { $lines } sorból { $number } nem tartalmaz időpontot, és a kiválasztott dátum ellenére beleszámít.
logs_without_host = { $lines } sorból { $number } nem nevez meg gazdagépet, és a kiválasztott gazdagép ellenére beleszámít.
logs_without_path = A naplóban { $requests } robotkérésnél nincs útvonal, így a kapu nem tudja megmondani, mit kértek.
logs_without_status = A naplóban { $requests } robotkérésnél nincs állapotkód, így a kapu nem tudja megmondani, mit kaptak a robotok.
logs_several_hosts = A naplóban ezekhez a gazdagépekhez vannak kérések, és mind egy webhelynek számít: { $hosts }.
logs_control_token = { $agent } csak azt szabályozza, hogyan szabad felhasználni az oldalakat. Semmit sem kér le, ezért egyetlen naplóban sem szerepel.
logs_sitemap_unread = { $files } webhelytérképet nem sikerült teljesen beolvasni, ezért URL-ek hiányoznak. { $cause }.
logs_sitemap_flawed = A webhelytérképben hibák vannak, így lehet, hogy néhány bejegyzése nem számít bele. Az első itt van: { $flaw }.
logs_ranges_unused = Egy címlista nem lett felhasználva, mert a naplóban nincs { $name } nevű robot vagy üzemeltető.
logs_unverified = { $agent }: { $requests } kérést nem sikerült ellenőrizni, mert a napló nem ad meg nyilvános IP-címet, vagy a DNS alapján nem dönthető el. A kapu az ilyen kéréseket valódinak számítja.
logs_impostors_forwarded = Lehet, hogy egy nyilvános című proxy továbbított { $requests } kérést { $agent } nevében. A kapu ezeket álrobotok kéréseinek számítja. Ha ez az Ön CDN-je, lehet, hogy valódiak.
logs_mostly_impostors = { $agent } nevében a legtöbb kérés nem a robot IP-címeiről érkezett. Ha a webhely CDN mögött van, vagy a címlista régi, illetve másik robothoz tartozik, lehet, hogy valódiak.
logs_no_query = A naplóban egyetlen URL-ben sincs lekérdezés. Ha a szerver nem naplózza a lekérdezéseket, a `?` jelet tartalmazó szabályokat nem lehetett ellenőrizni.
logs_rewritten_urls = A legtöbb kérés az /index.php címre irányul. Ha a szerver az átírásuk után naplózza az URL-eket, a kapu nem látja, mit kértek.
logs_captures_cut = Úgy tűnik, a HAProxy { $bytes } bájtnál levágja a User-Agent fejlécet, ami elrejti a Googlebot robotot és másokat is. Naplózza `len 512` beállítással.
logs_table_is_approximate = Ebben a táblázatban túl sok bejegyzés volt ahhoz, hogy mind megmaradjon, így hiányozhatnak sorok, és a számok túl alacsonyak lehetnek.
logs_dns_given_up = A névszerver nem válaszol, ezért egyetlen cím sem lett ellenőrizve a DNS-ben.
logs_dns_failures = A DNS { $addresses } címre nem adott választ.
logs_dns_over_limit = Csak az első { $addresses } cím lett ellenőrizve a DNS-ben.

logs_hint_see = { $note } Lásd: { $flags }.

logs_formats = A kapu ezt olvasta be: { $formats }.
logs_lines_in_format = { $lines } sor ({ $format })
logs_format_name =
    { $format ->
        [combined] combined formátum
        [common] common formátum
        [json] JSON
        [w3c] W3C-formátum
        [csv] CSV
        [akamai] az Akamai formátuma
        [alb] az AWS Application Load Balancer (ALB) formátuma
        [azure] az Azure formátuma
        [caddy] a Caddy formátuma
        [cloudflare] a Cloudflare formátuma
        [cloudfront] a CloudFront formátuma
        [elb] az AWS Classic Load Balancer (ELB) formátuma
        [envoy] az Envoy formátuma
        [fastly] a Fastly formátuma
        [google-cloud] a Google Cloud formátuma
        [haproxy] a HAProxy formátuma
        [netlify] a Netlify formátuma
        [nginx-proxy-manager] az Nginx Proxy Manager formátuma
        [s3] az Amazon S3 formátuma
        [traefik] a Traefik formátuma
        [vercel] a Vercel formátuma
       *[custom] a megadott formátum
    }
logs_format_in_wrapper =
    { $wrapper ->
        [docker] { $format } a Docker soraiban
        [kubernetes] { $format } Kubernetes-sorokban
        [syslog] { $format } syslog-sorokban
        [json] { $format } egy naplógyűjtő JSON-jában
        [timestamp] { $format }, előtte időponttal
       *[text] { $format }, előtte más szöveggel
    }
logs_addresses = A robotok címeinek forrása: { $kinds }.
logs_address_kind =
    { $kind ->
        [connection] a kapcsolat
        [forwarded] továbbított cím
        [private] csak privát cím
       *[missing] nincs cím
    } ({ $requests } kérés)
logs_before_since = { $lines } sorból { $number } régebbi a kiválasztott dátumnál, és nem számít bele.
logs_other_hosts = { $lines } sorból { $number } sor más gazdagépre vonatkozik, és nem számít bele.
logs_other_crawlers = A jelentésből kimarad { $requests } kérés, amelyet nem kiválasztott robotok küldtek.
logs_repeated = { $lines } sorból { $number } sor egy kérést ismétel, és nem számít bele.
logs_without_zone = A naplóban időzóna nélküli időpontok vannak. Ezeket a kapu UTC-nek veszi.
logs_haproxy_guess = A HAProxy nem nevezi meg a naplózott fejléceket, ezért a kapu az alakjuk alapján különböztette meg őket.
logs_user_agent_guess = Néhány sorban szokatlan helyen áll a User-Agent, ezért a kapu az alakja alapján találta meg.
logs_address_guess = A sorokban a User-Agent után egy IP-cím áll, amelyet a kapu a látogató címének vett. Ha ez a saját szerverének címe, a címellenőrzések eredménye téves.
logs_few_blank_user_agents = A jelentésből kimarad { $requests } kérés, amelyben üres a User-Agent.
logs_sitemap_hosts = A webhelytérképben több gazdagép URL-jei szerepelnek. A kapu csak az útvonalukat veti össze a naplóval.
logs_nobody_checked = Bárki kiadhatja magát robotnak, és egyetlen cím sem lett ellenőrizve.
logs_some_checked = A címek csak a következőknél lettek ellenőrizve: { $agents }. A többi robot bármelyikének bárki kiadhatja magát.
logs_judged_by_today = A régi kéréseket a kapu a mostani robots.txt alapján ítéli meg.
logs_some_approximate = A közelítőként jelölt listákban túl sok bejegyzés volt ahhoz, hogy mind megmaradjon, így a számaik túl alacsonyak lehetnek. Az összesítések pontosak.

logs_tile_lines = beolvasott sor
logs_tile_unread = be nem olvasott sor
logs_tile_requests = robotkérés
logs_tile_crawlers = robot
logs_tile_violations = szabálysértés
logs_tile_impostors = kérés álrobotoktól

logs_chart_busiest = A legaktívabb robotok
logs_chart_busiest_legend = Borostyánsárga: olyasmit kért, ami tiltott számára.
logs_chart_days = Robotkérések a legutóbbi napokon

logs_table_purposes = Célok
logs_table_crawlers = Robotok
logs_table_impostors = Álrobotok
logs_table_violations = Szabálysértések
logs_table_blocks = Működik a tiltás?
logs_table_errors = Hibát adó URL-ek
logs_table_sitemap = Mennyit kértek le az egyes robotok a webhelytérképből
logs_table_never_crawled = A webhelytérkép egyszer sem lekért URL-jei
logs_table_urls = A legtöbbször lekért URL-ek
logs_table_pace = Sebesség a Crawl-delay értékéhez képest
logs_table_draft = Amit a piszkozat megváltoztatna
logs_table_draft_urls = A leglátogatottabb URL-ek, amelyeken a piszkozat változtat
logs_table_hosts = Gazdagépek
logs_table_folders = Mappák
logs_table_parameters = Lekérdezési paraméterek
logs_table_suggestions = Javasolt szabályok
logs_table_rule_hits = Kérések az egyes szabályok útvonalaira
logs_table_unused_rules = Szabályok, amelyek egy kérésről sem döntöttek
logs_approximate = { $title } (közelítő)

logs_remark_blocks = Elutasítva: 401, 403, 429 vagy 444; kiszolgálva: 2xx vagy 304. A robots.txt fájlra irányuló kérések kimaradnak.
logs_remark_blocks_of_violations = Ezek a robots.txt által tiltott kérések. Elutasítva: 401, 403, 429 vagy 444; kiszolgálva: 2xx vagy 304.
logs_remark_errors = A hibával végződött kérések száma { $total }, ebből itt { $listed } látható.
logs_remark_first = Itt az első { $listed } látható, összesen { $total } van.
logs_remark_unused_rules = A jelentésben egyetlen robot sem kérte ezeket az útvonalakat. Disallow esetén éppen ez a cél.
logs_more_rows = … és még { $number }

logs_column_address = IP-cím
logs_column_becomes = új állapot
logs_column_claims = állítólagos név
logs_column_crawler = robot
logs_column_crawlers = robotok
logs_column_delay = várakozás
logs_column_example = példa
logs_column_fetched = lekérve
logs_column_folder = mappa
logs_column_gains = újonnan engedélyezett
logs_column_host = gazdagép
logs_column_last_served = utolsó kiszolgálás (UTC)
logs_column_line = sor
logs_column_loses = újonnan tiltott
logs_column_megabytes = MB
logs_column_minutes_too_fast = percek túllépéssel
logs_column_never_fetched = sosem lekért
logs_column_other = egyéb
logs_column_parameter = paraméter
logs_column_peak = csúcs/perc
logs_column_per_day = naponta
logs_column_purpose = cél
logs_column_refused = elutasítva
logs_column_requests = kérések
logs_column_requests_saved = megspórolt kérések
logs_column_robots_txt = robots.txt
logs_column_rule = szabály
logs_column_served = kiszolgálva
logs_column_status = állapotkód
logs_column_statuses = állapotkódok
logs_column_url = URL
logs_column_violations = szabálysértések

logs_impostors_of = hamis { $agent }
logs_status_share = { $percent }% { $class }xx
logs_fetched = lekérte
logs_not_fetched = nincs nyoma
logs_rule_at_line = { $line }. sor: { $rule }
logs_other_rules = egyéb szabályok
logs_seconds = { $seconds } mp
logs_ignores_delay = nem olvassa a sort
logs_allowed = engedélyezett
logs_blocked = tiltott

## noindex.ftl

noindex_visible = A robots.txt nem akadály: a keresőmotorok mindezeket az URL-eket lekérhetik.
noindex_visible_to = A robots.txt nem akadály: mindezek az URL-ek lekérhetők a következők számára: { $agents }.
noindex_blocked =
    { $number ->
        [one] A noindex nem lesz mindenhol látható: a robots.txt egyik szabálya akadályozza. Előbb adja hozzá a noindexet, és utána módosítsa azt a szabályt.
       *[other] A noindex nem lesz mindenhol látható: a robots.txt { $number } szabálya akadályozza. Előbb adja hozzá a noindexet, és utána módosítsa azokat a szabályokat.
    }
noindex_partly_blocked =
    { $number ->
        [one] A robots.txt egyik szabálya egyes URL-eken elrejtené a noindexet, ha vannak ilyen URL-ek a webhelyén.
       *[other] A robots.txt { $number } szabálya egyes URL-eken elrejtené a noindexet, ha vannak ilyen URL-ek a webhelyén.
    }
noindex_may_be_more = A fájl túl bonyolult ahhoz, hogy mindegyiket meg lehessen találni.
noindex_undecided = A robots.txt túl bonyolult ahhoz, hogy kiderüljön, láthatják-e a robotok a noindexet.
noindex_unchecked = Az Ön robots.txt fájlja nem lett ellenőrizve. A robotok csak azokon az oldalakon látják a noindexet, amelyek lekérését a fájl engedi.
noindex_hint_check = { $what } Ezzel ellenőrizheti: { $flag }.

noindex_obstacle = { $line }. sor ({ $rule }): { $agents } számára tiltja az olyan URL-eket, mint { $url }
noindex_more_obstacles =
    { $number ->
        [one] ugyanígy: { $lines }. sor
       *[other] ugyanígy ezek a sorok: { $lines }
    }
noindex_help_remove = törölje a tiltó sort ({ $line }. sor)
noindex_help_replace = cserélje a tiltó sort ({ $line }. sor) erre: { $rule }
noindex_help_allow = a tiltó sor ({ $line }. sor) alá szúrja be ezt: { $allows }. A sor törlése más URL-eket is engedélyezne, például ezt: { $url }
noindex_help_remove_broad = { $remove }, de vegye figyelembe, hogy ez más URL-eket is engedélyez, például ezt: { $url }
noindex_help_if_they_exist = ha a webhelyén nincsenek ilyen URL-ek, ne módosítson semmit. Ha vannak, { $help }

noindex_note_platforms = a WordPressben és a Bloggerben egy-egy oldal ehelyett beállítással is kaphat noindexet
noindex_hint_platforms = { $what }; ez mutatja meg, hol van: { $flag }
noindex_note_head = a címkét a `<head>` részbe tegye, és csak azokra az oldalakra, amelyeknek nem szabad megjelenniük a keresésben
noindex_note_wordpress = a WordPressben egyetlen oldal noindexéhez SEO-bővítmény kell. Nyissa meg szerkesztésre a bejegyzést vagy az oldalt. A Yoast SEO-ban nyissa meg az Advanced részt, és az „Allow search engines to show this content in search results?” kérdésre válassza a Nem (No) lehetőséget. A Rank Mathben nyissa meg az Advanced részt, és jelölje be a No Index lehetőséget
noindex_note_blogger = a Bloggerben nyissa meg a Beállítások (Settings) menüt, lépjen a Crawlers and indexing részhez, és kapcsolja be az „Enable custom robots header tags” beállítást. Ezután nyissa meg szerkesztésre a bejegyzést vagy az oldalt, nyissa le a Custom robots tags részt, és kapcsolja be a noindex beállítást

noindex_comment_nginx =
    Ezeket a sorokat tegye a webhely server blokkjába, minden rewrite és return fölé.
    Az nginx csak annak a legbelső blokknak az add_header sorait használja, amelyben van ilyen. Ezért ismételje meg
    ezt az add_header sort minden location blokkban, amelynek van sajátja, a http blokkban lévőket pedig másolja ide.
noindex_comment_apache =
    Ezeket a sorokat tegye a webhely legfelső mappájának .htaccess fájljába vagy a virtuális gazdagépének beállításaiba.
    A mod_headers modul kell hozzájuk.
noindex_comment_caddy = Ezeket a sorokat tegye a Caddyfile fájlban a webhely blokkjába.
noindex_comment_headers =
    Ezeket a sorokat tegye a _headers fájlba, abban a mappában, amelyet közzétesz.
    A statikus fájlokra érvényesek, a függvény által előállított oldalakra nem.

noindex_warning_other_pages = { $pattern } az olyan URL-eket is elrejti, mint { $url }. Csak ahhoz az egy oldalhoz ezt adja meg: { $exact }
noindex_warning_each_needs_the_tag = { $pattern } minden így kezdődő URL-t jelent. Csak akkor engedélyezze mindet, ha mindegyik olyan oldal, amelyen ott a címke. Csak ahhoz az egy oldalhoz ezt adja meg: { $exact }
noindex_note_queries = { $pattern } kihagyja a paraméterekkel folytatódó URL-eket. Hogy azokra is kiterjedjen, adja hozzá ezt: { $with_query }
noindex_note_headers_match_more = a `_headers` valamivel több URL-re illeszkedik, mint maga a minta: mindkét szolgáltató figyelmen kívül hagyja a paramétereket, a Netlify pedig a kis- és nagybetűk különbségét és a záró perjelet is
noindex_warning_whole_site = { $pattern } minden oldalt jelent, ezért ezzel az egész webhely kikerül a keresésből. Csak a kezdőlaphoz ezt adja meg: `/$`
noindex_warning_no_head = címkével nem lehet elrejteni ezt: { $pattern }, mert címke csak weboldalban lehet. Állítsa be inkább, hogy a szerver küldje el a fejlécet
noindex_warning_html_ending = a Cloudflare Pages `.html` végződés nélkül szolgálja ki az oldalakat, és így { $pattern } nem illeszkedik rájuk. Adja meg a címet a végződés nélkül is

noindex_warning_only_for = ez a noindex csak a következőknek szól: { $agents }, ezért más keresőmotorok továbbra is megjeleníthetik az oldalakat
noindex_warning_name_unconfirmed = a kapu nem tudja megerősíteni, hogy { $agents } betartja az ezen a néven megadott noindexet
noindex_warning_no_search_engine = a noindex a keresési találatokra vonatkozik, és lehet, hogy { $agents } számára semmit sem jelent. A bejárás vagy az AI-tanítás leállításához tiltsa le a robotot a robots.txt fájlban
noindex_warning_names_joined = ezek a szolgáltatók egyetlen fejlécbe vonják össze az értékeket, amelyben a keresőmotorok lehet, hogy nem találják meg a második nevet

noindex_refusal_no_patterns = nincs megadva útvonal; adjon meg legalább egyet
noindex_refusal_too_long = túl hosszú egy szerver konfigurációjához; csak az elejét adja meg
noindex_refusal_query = a `_headers` nem tud illeszteni a `?` utáni részre; tegyen inkább metacímkét azokra az oldalakra
noindex_refusal_wildcards = a `_headers` útvonalanként csak egy `*` jelet fogad el; minden mappához külön mintát adjon meg
noindex_refusal_open_end = a `_headers` útvonalanként csak egy `*` jelet fogad el, ennek pedig a végére kellene egy második; ha az URL-ek ott véget érnek, ezt adja meg: { $pattern }
noindex_refusal_special_text = a `_headers` nem tud biztonságosan illeszteni erre: { $text }; adjon meg rövidebb mintát, amelyben ez nem szerepel
noindex_refusal_too_many = a `_headers` legfeljebb { $max } útvonalat fogad el; fedjen le egy egész mappát egyetlen mintával

## page.ftl

open_too_large = Ez a fájl nagyobb, mint { $mebibytes } MiB, a robotok pedig a robots.txt fájlból csak az első 500 KiB-ot olvassák el. Ellenőrizze, hogy a megfelelő fájlt választotta-e.
open_binary = Ez nem szövegfájl. Lehet, hogy Word-dokumentum, kép vagy ZIP-fájl. A robots.txt csak egyszerű szöveg lehet.
open_lines =
    { $number ->
        [one] { $lines }. sor
       *[other] sorok: { $lines }
    }
open_was_utf16 = Ez a fájl UTF-16 kódolással lett mentve, és a Google az ilyen fájlban nem lát szabályokat. Az itteni másolat mentése UTF-8 kódolással történik, amelyet minden robot el tud olvasni. Amikor közzéteszi, a szabályai életbe lépnek a Google számára, ezért előbb olvassa el őket.
open_was_damaged = A fájl néhány karaktere nem érvényes UTF-8, pedig a robotok ezt a kódolást várják.
open_was_other_encoding = Ez a fájl nem UTF-8 kódolással lett mentve, pedig a robotok ezt a kódolást várják. Úgy tűnik, { $encoding } kódolású. Az itteni másolat mentése UTF-8 kódolással történik.
open_comments_change = A mentés csak kommenteket módosít ({ $lines }). A robotok átugorják a kommenteket, így a szabályok úgy működnek, mint eddig.
open_directives_change = A mentés módosítja a különleges karaktereket ({ $lines }). Lehet, hogy az eredetiben a robotok rosszul olvassák őket, és egy ottani szabály utána más címekre illeszkedhet. Közzététel előtt ellenőrizze őket.
open_comments_change_too = Kommenteket is módosít ({ $lines }).
open_characters_lost = Amit nem sikerült beolvasni, annak a helyén { "\uFFFD" } látható ({ $lines }). Írja be újra azokat a karaktereket.

overview_yes = Igen
overview_no = Nem
overview_undecided = Nem biztos

overview_except_paths = Igen, { $number } útvonal kivételével
overview_except_some_paths = Igen, néhány útvonal kivételével
overview_google_open = Ez a fájl minden oldal felkeresését engedi a Google-nak.
overview_google_limited = Ez a fájl engedi a Google-nak, hogy felkeresse a kezdőlapot és minden olyan oldalt, amelyet egyik szabály sem tilt.
overview_smaller_engines_blocked = Kizárja a következőket: { $agents }.
overview_google_blocked =
    { $standing ->
        [closed] Nem
        [mostly-closed] Csak egyes részeit
       *[home-page-blocked] A kezdőlapot nem
    }
overview_google_blocked_detail =
    { $standing ->
        [closed] Ez a fájl az egész webhelyet lezárja a Google előtt. Az Ön oldalai ki fognak esni a találatai közül, vagy leírás nélkül jelennek meg.
        [mostly-closed] Ez a fájl néhány kivétellel lezárja a webhelyet a Google előtt. Minden más oldal ki fog esni a találatai közül, vagy leírás nélkül jelenik meg.
       *[home-page-blocked] Ez a fájl tiltja a kezdőlapot a Google számára. Ez az oldal ki fog esni a találatai közül, vagy leírás nélkül jelenik meg.
    }
overview_posts_blocked = A bejegyzéseket talán nem
overview_posts_blocked_detail = Az egyik sor ({ $line }.) tiltja az olyan címeket, mint { $path }, márpedig sok webhelyen ilyen a bejegyzések címe. Tesztelje néhány saját oldalát.
overview_bing_blocked = Igen, de a Bing tiltva
overview_bing_blocked_detail =
    { $standing ->
        [closed] A Google be van engedve, de ez a fájl az egész webhelyet lezárja a Bing előtt.
        [mostly-closed] A Google be van engedve, de ez a fájl a webhely legnagyobb részét lezárja a Bing előtt.
       *[home-page-blocked] A Google be van engedve, de ez a fájl tiltja a kezdőlapot a Bing számára.
    }
overview_others_blocked_too = Azokat a keresőmotorokat is kizárja, amelyeket nem nevez meg.
overview_others_blocked = Igen, de mások tiltva vannak
overview_others_blocked_detail =
    { $standing ->
        [closed] A Google és a Bing be van engedve, de ez a fájl az egész webhelyet lezárja azok előtt a keresőmotorok előtt, amelyeket nem nevez meg.
        [mostly-closed] A Google és a Bing be van engedve, de ez a fájl a webhely legnagyobb részét lezárja azok előtt a keresőmotorok előtt, amelyeket nem nevez meg.
       *[home-page-blocked] A Google és a Bing be van engedve, de ez a fájl tiltja a kezdőlapot azoknak a keresőmotoroknak, amelyeket nem nevez meg.
    }
overview_check_the_file = Előbb ellenőrizze ezt a fájlt
overview_wrong_kind = Ez nem egyszerű szöveges robots.txt, ezért lehet, hogy a Google nem talál benne szabályt. Ha nem a megfelelő dolgot illesztette be vagy nyitotta meg, a valódi fájlja más választ adhat.
overview_oversize = Ez a fájl túl nagy, ezért a Google csak az első 500 KiB-ot olvassa el belőle. Az ez utáni szabályoknak nincs hatásuk.
overview_search_undecided = Ez a fájl túl bonyolult ennek eldöntéséhez. Tesztelje egyenként a fontos oldalait.

overview_ai_all_detail = Ez a fájl az összes ({ $total }) ismert AI-tanító robotot beengedi: { $agents }. Ez az Ön döntése, nem hiba.
overview_ai_some = Némelyik igen
overview_ai_some_detail = Ez a fájl { $total } ismert AI-tanító robotból { $shut_out } robotot kizár. Továbbra is beengedi a következőket: { $agents }.
overview_ai_parts = Csak egyes részein
overview_ai_parts_detail = Ez a fájl lezárja a webhelyet az AI-tanító robotok előtt, de egyes részeit nyitva hagyja a következőknek: { $agents }.
overview_ai_none_detail = Ez a fájl az összes ({ $total }) ismert AI-tanító robotnak azt mondja, hogy maradjon távol. Ez csak kérés, és egyes robotok figyelmen kívül hagyják.
overview_ai_undecided = Ez a fájl túl bonyolult ahhoz, hogy minden robotnál el lehessen dönteni.

overview_mistakes = { $number } hiba
overview_mistakes_wrong_kind = Ez nem egyszerű szöveges robots.txt. Lehet, hogy weboldal, hibaüzenet vagy rossz formátumban mentett fájl.
overview_mistakes_oversize = Ez a fájl nagyobb annál az 500 KiB-nál, amennyit a robotok elolvasnak. Rövidítse le.
overview_errors_detail = { $number } hiba súlyos: a robotok nem azt fogják tenni, amit a fájl látszólag mond.
overview_warnings_detail =
    { $number ->
        [one] Lehet, hogy a fájlban egy dolog nem úgy működik, ahogy szeretné.
       *[other] Lehet, hogy a fájlban néhány dolog nem úgy működik, ahogy szeretné.
    }
overview_no_mistakes = Nincs hiba
overview_no_mistakes_detail =
    { $notes ->
        [0] A kapu nem talált hibát ebben a fájlban.
       *[other] A kapu nem talált hibát. Van { $notes } megjegyzés, amelyet érdemes lehet elolvasnia.
    }

review_harm_closed = Ez lezárja az egész webhelyet a következők előtt: { $who }.
review_harm_mostly_closed = Ez lezárja a webhely legnagyobb részét a következők előtt: { $who }.
review_harm_result =
    { $number ->
        [one] A tiltott oldalak ki fognak esni ennek a keresőmotornak a találatai közül.
       *[other] A tiltott oldalak ki fognak esni ezeknek a keresőmotoroknak a találatai közül.
    }
review_harm_home_page = Ez letiltja a kezdőlapot a következők számára: { $who }. A kezdőlap ki fog esni a keresési találatok közül, vagy leírás nélkül jelenik meg.
review_harm_posts = Ez letiltja a Google számára az olyan címeket, mint { $path }. Ha az Ön bejegyzéseinek ilyen a címe, ki fognak esni a Google találatai közül.
review_harm_undecided = Ezek a fájlok túl bonyolultak a teljes összehasonlításhoz, ezért lehet, hogy ez a módosítás olyan oldalakat is letilt a Google Kereső számára, amelyek nincsenek felsorolva. Előbb tesztelje a fontos oldalait.
review_unnamed_engines = minden keresőmotor, amelyet a fájl nem nevez meg
review_other_engines = más keresőmotorok
review_other_crawlers = { $number } másik keresőrobot

live_file = a webhelyén lévő fájl
live_draft = az Ön piszkozata
live_identical = A piszkozata élesben van. A webhelyén lévő fájl ugyanaz.
live_equivalent = A webhelyén lévő fájl másképp van megírva, mint a piszkozata, de ugyanazt mondja a robotoknak.
live_absent = A piszkozata nincs élesben. A webhelyének még nincs robots.txt fájlja.
live_unreadable = A piszkozata nincs élesben. Amit a webhelye visszaküld, az nem egyszerű szöveges robots.txt: lehet, hogy weboldal vagy rossz formátumban mentett fájl.
live_different = A piszkozata nincs élesben. A webhelyén lévő fájl eltér tőle.
live_other_settings = A piszkozata nincs élesben. A webhelyén lévő fájl ugyanazokat az oldalakat tiltja, de a webhelytérképei vagy más beállításai eltérnek.
live_undecided = A webhelyén lévő fájl nem azonos a piszkozatával. Túl bonyolultak ahhoz, hogy kiderüljön, egyformán kezelik-e őket a robotok.

change_empty = Előbb írjon be valamit a mezőbe.
change_several_addresses = Egyszerre egy címet írjon be, szóköz és vessző nélkül. Ha magában a címben szóköz van, írjon helyette `%20` kódot, vessző helyett pedig `%2C` kódot.
change_not_an_address = Ez nem egy webhelyen belüli cím: { $text }. Másolja ki a címet a böngészőjéből, vagy írja be így: `/private/`, idézőjelek, `*` és `$` nélkül.
change_path_on_server = Ez a tárhelye fájlkezelőjében lévő helynek tűnik: { $text }. Csak azt írja be, ami a böngészőben a webhelye neve után áll: a `public_html/private` ott `/private/`.
change_whole_site = Ez az egész webhelyet jelenti, nem egy mappát: { $text }. Írja hozzá a mappa nevét, például így: `/private/`. Ha valóban az egész webhelyet le szeretné zárni, csak ennyit írjon be: `/`.
change_file_for_folder = Ez fájlnak tűnik, nem mappának: { $text }. Írja be a mappát, amelyben van, vagy tiltsa le a fájltípusát. Ha valóban mappa, tegyen a végére `/` jelet.
change_page_for_folder = Ez egy oldal címe, nem mappáé: { $text }. Csak a mappát írja be, `?` és `#` nélkül, vagy tiltsa le a `?` után álló paramétert.
change_home_page_for_page = Ez az Ön kezdőlapja, amelyre a legtöbb webhelynek szüksége van a keresésben. Írja be annak az oldalnak a teljes címét, amelyet ki szeretne hagyni a keresésből.
change_not_a_file_type = Ez nem ismert fájltípus: { $text }. A fájlnév végét írja be a ponttal együtt, például `.pdf` vagy `.jpg`.
change_too_many_file_types = Egyszerre legfeljebb { $max } fájltípust írjon be.
change_several_parameters = Egyszerre egy paramétert írjon be, és csak a nevét, például `sort`.
change_not_a_parameter = Ez nem paraméter: { $text }. Azt a nevet írja be, amely a `?` és az `=` között áll. A `/shop?sort=price` címben ez a `sort`.
change_site_for_sitemap = Ez egy webhely címe, nem a webhelytérképéé: { $text }. A webhelytérképé gyakran ugyanez a cím, a végén ezzel: `/sitemap.xml`.

change_blocked_already = Semmi sem változik, mert a fájl ezt már tiltja.
change_open_already = Semmi sem változik, mert a fájl ezt már engedélyezi. A név szerint kizárt robotok továbbra is ki vannak zárva.
change_named_already = Semmi sem változik, mert a fájl már megadja ezt a webhelytérképet.

change_note_host_dropped = Ebből a címből ({ $url }) csak ennyi számít: { $path }. A szabály csak azon a webhelyen működik, amelyen ez a fájl van, az aldomainjein nem.
change_note_still_blocked = { $path } tiltott marad { $engine } számára, e szabály miatt: { $rule } ({ $line }. sor).
change_note_ad_crawlers = Egyes hirdetés-ellenőrző robotok, például az AdsBot-Google, figyelmen kívül hagyják a mindenkinek szóló szabályokat.
change_note_ad_crawlers_stay_out = Ezek a robotok hirdetéseket ellenőriznek, és tiltva maradnak, mert a fájl megnevezi őket: { $crawlers }. Ha hirdetéseket jelenít meg vagy vásárol, engedje be őket a Robotok lapon.
change_note_folder_case = A kis- és nagybetűk számítanak. Ez csak akkor tiltja a mappát, ha pontosan így van írva: { $folder }.
change_note_home_page_only = Ez csak a kezdőlapot engedélyezi, az alatta lévő oldalakat nem.
change_note_file_type_case = A kis- és nagybetűk számítanak, ezért ez nem tiltja az így végződő neveket: { $ending }. Ha vannak ilyenek a webhelyén, adja hozzá azt a végződést is.
change_note_vital_file_type = Vigyázat: lehet, hogy az oldalai így végződnek: { $ending }, vagy a keresőmotoroknak szükségük lehet az ilyen fájlokra, hogy megtalálják és megjelenítsék az oldalait.
change_note_vital_parameter = Vigyázat: ezt a paramétert ({ $name }) sok webhely olyan oldalakon, stíluslapokon vagy szkripteken használja, amelyekre a keresőmotoroknak szükségük van. Előbb tesztelje a fontos oldalait.
change_note_any_value = Ez bármilyen értékkel tiltja a paramétert ({ $name }), nem csak ezzel: { $value }.
hide_note_exact = Ez pontosan erre vonatkozik: { $path }. Ugyanarra az oldalra nem vonatkozik, ha a címében további `/` vagy `?` van.

grid_unreadable_list = Az URL-lista nem olvasható be: { $what }.
grid_about_list = A listáról: { $what }.
grid_row_guess = Ellenőrizze ezt a sort: { $what }.
grid_several_hosts = Ezek az URL-ek { $number } webhelyen vannak: { $hosts }. Itt mindegyikről ez az egy fájl dönt, pedig minden webhelynek és aldomainnek saját robots.txt fájlja van.
grid_rows_without_verdict = { $number } sorhoz nincs válasz. Az URL elején `https://`, `http://` vagy `/` kell, hogy álljon, és ugyanabban az oszlopban kell lennie, mint a többinek.

## page_site.ftl

serve_too_large = Ez több, mint amennyit a kapu egyszerre fogad: a méretkorlát { $mebibytes } MiB. Próbálja kisebb fájllal vagy rövidebb listával.
serve_too_slow = Ez több mint egy percig tartott, ezért a kapu abbahagyta. Próbálja újra, vagy próbálja kisebb fájllal vagy rövidebb listával.
serve_started = Nyissa meg ezt a címet egy böngészőben. A kapu leállítása: Ctrl-C.
serve_busy = A kapu most elfoglalt. Próbálja újra egy kicsit később.
serve_request_broke_off = Megszakadt a kapcsolat a kapu programmal. Próbálja újra.
serve_work_failed = A kapu a saját hibája miatt nem tudta ezt befejezni. Ez semmit sem mond az Ön webhelyéről.
serve_browser_not_opened = nem sikerült böngészőt megnyitni; nyissa meg Ön egy böngészőben ezt a címet: { $url }

site_bad_address = Ez nem webcím. Írjon be egy olyat, mint az `example.com`, vagy másolja ki a böngészője címsorából.
site_no_file = Ennek a webhelynek nincs robots.txt fájlja, ezért a robotok mindent lekérhetnek.
site_redirected = { $url } átirányít ide: { $target }, és a robotok követik az átirányítást.
site_file_too_large = { $url } nagyobb, mint { $mebibytes } MiB, így túl nagy ahhoz, hogy itt be lehessen tölteni. A Google csak az első 500 KiB-ot olvassa el belőle.

site_not_read = A kapu nem tudta beolvasni ezt a címet ({ $url }): { $what }. { $advice }
site_trouble =
    { $trouble ->
        [local] a számítógép, amelyen a kapu fut, nem tudott kapcsolódni
        [no-such-name] nem található ilyen nevű webhely
        [connection-refused] a webhely elutasítja a kapcsolatot
        [no-https] a webhelyen nem működik a https
        [bad-certificate] a webhely biztonsági tanúsítványa érvénytelen
        [slow] a webhely túl sokáig nem válaszolt
        [broken-body] a válasz megszakadt vagy megsérült
        [private-address] a cím magánhálózatban van
        [bad-redirect] olyasmire irányít át, ami nem webcím
        [too-many-redirects] ötnél többször irányít át
        [challenge] egy tűzfal robotszűrő teszttel válaszol
        [password] a webhely jelszót kér (HTTP 401)
        [forbidden] a webhely vagy a tűzfala elutasítja a kapu kérését (HTTP 403)
        [too-many-requests] a webhely azt jelzi, hogy túl sok kérést kap (HTTP 429)
        [server-error] a szerveren hiba történt (HTTP { $status })
        [other-status] a webhely ezt válaszolja: HTTP { $status }
       *[no-answer] a webhely nem válaszolt
    }
site_trouble_advice =
    { $trouble ->
        [local] Ellenőrizze a gép internetkapcsolatát, és próbálja újra. Ez semmit sem mond a webhelyről.
        [no-such-name] Ellenőrizze, hogy jól írta-e be a címet.
        [connection-refused] Ellenőrizze a címet. Ha a webhelyen nincs https, írja a neve elé, hogy `http://`.
        [no-https] Próbálja úgy, hogy a neve elé `https://` helyett `http://` kerül.
        [bad-certificate] Lehet, hogy lejárt, vagy más névre szól. Próbálja a címet `www.` előtaggal vagy anélkül, vagy kérje meg a tárhelyszolgáltatóját, hogy újítsa meg a tanúsítványt.
        [private-address] Ezt a kapu programot mások is használhatják, ezért csak nyilvános webhelyeket olvas be.
        [bad-redirect] Kérje meg a tárhelyszolgáltatóját, hogy javítsa ki az átirányítást.
        [too-many-redirects] A Google ilyenkor úgy viselkedik, mintha nem lenne robots.txt. Kérje meg a tárhelyszolgáltatóját, hogy javítsa ki az átirányításokat.
        [challenge] Lehet, hogy a Google más választ kap. Nyissa meg azt a címet a böngészőjében, és illessze be, amit ott talál.
        [password] A robotoknak nincs jelszavuk. Ha mégis ellenőrizni szeretné, nyissa meg azt a címet a böngészőjében, és illessze be, amit ott talál.
        [forbidden] Lehet, hogy a Google más választ kap. Nyissa meg azt a címet a böngészőjében, és illessze be, amit ott talál.
        [too-many-requests] Próbálja újra néhány perc múlva. Ha a Google ezt a választ kapja a robots.txt fájlra, az első 12 órára leállítja a webhely bejárását.
        [server-error] Ha a robots.txt ilyen hibát ad, a Google az első 12 órára leállítja a webhely bejárását. Utána az utolsó jó másolatát követi, ha van ilyen. Próbálja újra, és ha a hiba megmarad, forduljon a tárhelyszolgáltatójához.
        [other-status] Nyissa meg azt a címet a böngészőjében. Ha ott működik, illessze be, amit talál.
       *[no-answer] Próbálja újra néhány perc múlva. Ha a webhely a böngészőjében sem nyílik meg, forduljon a tárhelyszolgáltatójához.
    }
site_local_failure = A számítógép, amelyen a kapu fut, néhány címhez nem tudott kapcsolódni, ezért azok ellenőrzése elmaradt. Ez semmit sem mond a webhelyről.

indexing_question =
    { $question ->
        [fetch] Lekérheti a Google ezt az oldalt?
        [index] Megjelenítheti a Google a keresésben?
        [follow] Követheti a Google a linkjeit?
        [render] Betöltheti a Google a stíluslapjait, szkriptjeit és képeit?
       *[also] Ad más utasítást is a Google-nak?
    }
indexing_out_of_time = A kapu kifutott az időből, mielőtt az egész oldalt ellenőrizte volna, ezért nem tudja megmondani, hogy a Google indexelheti-e. Próbálja újra néhány perc múlva.
indexing_note_out_of_time = A kapu kifutott az időből, ezért nem ellenőrizte az egész oldalt.
indexing_rules_unread = A kapu nem tudja megmondani, hogy a Google indexelheti-e ezt az oldalt, mert nem látta a webhely robots.txt fájlját.
indexing_treated_differently = A kapu nem tudja megmondani, hogy a Google indexelheti-e ezt: { $url }, mert a webhely más választ ad annak a látogatónak, amely Googlebotnak mondja magát. A Google Search Console URL-ellenőrzés (URL Inspection) eszköze megmutatja, mit kap az igazi.
indexing_beyond_draft = Ez a cím ide irányít át: { $url }. Azt a kapu az ottani éles robots.txt alapján ítélte meg, nem az Ön piszkozata alapján. A piszkozata teszteléséhez azt a címet ellenőrizze.
indexing_redirect_not_followed = A kapu nem tudja megmondani, hogy a Google indexelheti-e ezt az oldalt, mert nem jutott el az átirányításai végéig.
indexing_endless_redirects = A Google nem tudja indexelni ezt az oldalt, mert az oldal vég nélkül átirányít.
indexing_refused_advice = Lehet, hogy a Google más választ kap. A Google Search Console URL-ellenőrzés (URL Inspection) eszköze megmutatja, mit kap.
indexing_reason_in_doubt = a kapu nem látott semmit, ami tiltaná, de nem látott eleget ahhoz, hogy biztos legyen benne
indexing_reason_rules_unread = a kapu nem tudta beolvasni a webhely robots.txt fájlját
indexing_not_html = ezt a címet a szerver nem weboldalként szolgálja ki, ezért egyetlen címkéje sem lett beolvasva
indexing_not_html_help = nyissa meg a böngészőjében; ha nem a kezdőlapját látja, forduljon a tárhelyszolgáltatójához
indexing_bing_noindex = egy noindex miatt ez az oldal kimarad a Bing találataiból, de a Google találataiból nem
indexing_bing_noindex_help = ha szeretné, hogy az oldal megjelenjen a Bingben, távolítsa el azt a címkét vagy fejlécet, amelyben a `bingbot` név szerepel
indexing_finding_at = { $url }: { $what }

pasted_not_source = Ez nem egy oldal teljes forráskódja. Nyissa meg az oldalt a böngészőjében, kattintson rá a jobb egérgombbal, és válassza az „Oldal forrásának megtekintése” (View page source) lehetőséget. Ezután jelölje ki az egészet, másolja ki, és illessze be ide.
pasted_challenge = Ez egy tűzfal robotszűrő tesztjének forráskódja, nem az Ön oldaláé. Várja meg, amíg a böngészője magát az oldalt mutatja, és másolja ki újra a forráskódját.
pasted_nothing_found = Ebben a forráskódban semmi sem tartja távol az oldalt a kereséstől. A fejléceit a kapu nem látta, pedig azokban is lehet noindex.
pasted_blocked = A Google nem tudja elolvasni ezt az oldalt, mert az oldal { $obstacle } miatt tiltott.
pasted_noindex = Ez az oldal arra kéri a Google-t, hogy ne jelenítse meg a keresésben, ezzel: { $tag }.
pasted_refresh = Ez az oldal továbbküldi a látogatóit ide: { $url }, ezért a Google magát az oldalt valószínűleg nem indexeli.
pasted_canonical = Ez az oldal ezt adja meg fő címeként (kanonikus URL-ként): { $url }, ezért a Google valószínűleg azt indexeli helyette.
pasted_reason_allowed = a robots.txt engedélyezi
pasted_reason_no_address = a kapu ezt csak az oldal URL-jének ismeretében tudja megmondani
pasted_reason_no_robots = a kapu ezt csak a webhely robots.txt fájljának ismeretében tudja megmondani
pasted_reason_tag = ez szerepel benne: { $tag }
pasted_reason_no_tag = egyik címke sem tiltja, de a fejléceket a kapu nem látta
pasted_reason_refresh = meta refresh használatával átirányít ide: { $url }
pasted_reason_canonical = ezt adja meg kanonikus URL-ként: { $url }
pasted_hidden_noindex = a Google nem látja ezt: { $tag }, mert a robots.txt tiltja az oldalt. Így az oldal URL-je továbbra is megjelenhet a keresésben
pasted_hidden_noindex_help = ha ki szeretné venni az oldalt a keresésből, engedélyezze a robots.txt fájlban, és tartsa meg a noindexet; ha azt szeretné, hogy megjelenjen a keresésben, távolítsa el a tiltást és a noindexet is
pasted_bing_noindex = { $tag } miatt ez az oldal kimarad a Bing találataiból, de a Google találataiból nem
pasted_bing_noindex_help = ha szeretné, hogy az oldal megjelenjen a Bingben, távolítsa el azt a címkét
pasted_garbled = egy robots címkében ez áll: { $word }, de ilyen utasítást a Google nem ismer
pasted_garbled_help = ha azt szeretné, hogy érvényes legyen, ellenőrizze az írásmódját; a helyes alakok: `noindex` és `nofollow`
pasted_canonical_in_doubt = ez az oldal ezt adja meg fő címeként (kanonikus URL-ként): { $url }
pasted_canonical_in_doubt_help = hasonlítsa össze a böngészője címsorával; ha eltérnek, a Google valószínűleg a megadott címet indexeli az oldal helyett
pasted_note_headers = A forráskódból nem látszanak az oldal fejlécei és az állapotkódja. Egy `X-Robots-Tag` fejléc is távol tarthatja az oldalt a kereséstől.
pasted_note_robots = A kapu nem ellenőrizte, hogy a robots.txt tiltja-e ezt az oldalt. Ha tiltja, a Google az oldal egyetlen címkéjét sem látja.

site_audit_page_limit = Az oldalak száma 1 és { $number } között legyen.
site_audit_too_many = A kapu már { $number } auditot futtat. Állítsa le az egyiket, vagy próbálja újra néhány perc múlva.
site_audit_unknown = Ez az audit már nincs meg. A kapu csak az utolsó néhányat őrzi meg, és csak addig, amíg fut. Indítson új auditot.
site_audit_long_delay = Ez azért lassú, mert a robots.txt arra kéri a robotokat, hogy várjanak { $seconds } másodpercet az oldalak között. Bármikor leállíthatja, és jelentést kap arról, amit addig sikerült beolvasni.
site_audit_stopped = Az auditot idő előtt leállították, ezért a jelentés csak a beolvasott oldalakra terjed ki.
site_audit_failed = Az auditnak nincs eredménye ({ $cause }). Ellenőrizze, hogy a cím megnyílik-e a böngészőjében. Ha igen, lehet, hogy egy tűzfal elutasítja a kapu kéréseit.

## scan.ftl

scan_summary = { $responses } { $inputs } bemenetben; { $damaged } sérült rekord kihagyva.
scan_responses = { $number } válasz

scan_shares_title = A beolvasott robots.txt fájlok (összesen { $number }):
scan_column_crawler = Robot
scan_column_named = Megnevezve
scan_column_all = Mindent kap
scan_column_some = Egy részét
scan_column_none = Semmit
scan_column_exceptions = Kivételek
scan_column_home_blocked = Kezdőlap tiltva
scan_column_worse = Hátrányban
scan_columns_explained = Kivételek: a webhely néhány útvonal kivételével zárva van (az Egy részét oszlop része). Kezdőlap tiltva: a / tiltott. Hátrányban: nem kérhet le valamit, amit egy meg nem nevezett robot igen.

scan_left_out_title = Az arányokban nem szerepel:
scan_left_out_revisits = újralátogatás: a fájl ugyanaz, mint egy korábbi mentésben
scan_left_out_redirects = átirányítás
scan_left_out_missing = nincs fájl (4xx)
scan_left_out_unreachable = elérhetetlen (5xx, 429 vagy nincs válasz)
scan_left_out_undecodable = nem dekódolható tartalom
scan_left_out_other_urls = a /robots.txt címtől eltérő URL

scan_remark_revisits = Az arányokból hiányoznak a változatlan fájlok, ezért ne idézze őket a teljes bejárásra.
scan_remark_upgraded = Korábbi kiadással feldolgozott fájlok: { $number }. Az a kiadás eldobta az újralátogatásokat, és az utolsó három oszlopból ezek a fájlok kimaradnak. Ha mindkettőre szüksége van, futtassa a vizsgálatot új mappába.
scan_remark_lost_bytes = Be nem olvasható bájtok: { $number }. Ezekben vagy egy fájl hiányzó végén jóval több rekord is lehetett, mint amennyi sérültként szerepel.
scan_remark_undecided = Túl nehezen eldönthető fájlok annál a robotnál, amelynél a legtöbb van: { $number }.
scan_remark_not_text = Fájlok, amelyek weboldalak vagy más tartalmak, és úgy számítanak, ahogy a robotok olvassák őket: { $number }.
scan_remark_truncated = Fájlok, amelyeknek hiányzik a vége: { $number }.
scan_remark_no_site = Fájlok, amelyek nem neveznek meg gazdagépet, így egy webhelyhez sem tartoznak: { $number }.
scan_remark_sites = Ezek válaszok, nem webhelyek. A webhelyek megszámolásához töltse be ezt a DuckDB-ben: { $file }, majd futtassa ezt: { $query }.

scan_html_title = robots.txt-vizsgálat
scan_html_incomplete = Ez a táblázat nem teljes. Be nem olvasható bemenetek: { $number }.
scan_html_remarks = Mielőtt idézné ezeket a számokat
scan_tile_responses = válasz
scan_tile_files = robots.txt fájl
scan_tile_revisits = újralátogatás
scan_tile_damaged = sérült rekord
scan_chart_none = Ki van zárva
scan_chart_exceptions = Zárva, kivételekkel
scan_chart_some = Egyes útvonalak tiltottak
scan_chart_all = Minden engedélyezett
scan_chart_undecided = Eldöntetlen
scan_chart_shut_out = { $share } kizárva

scan_resumed = egy korábbi futás már feldolgozott { $number } bemenetet
scan_resumed_within = egy korábbi futás már részben feldolgozott { $number } bemenetet
scan_failed = { $number } bemenetet nem sikerült beolvasni

scan_tries_again = az újrapróbáláshoz futtassa ismét ugyanezt a parancsot
scan_no_responses = a bemenetekben nincs HTTP-válasz, ezért a táblázat üres
scan_other_files = { $folder } WARC-fájlokat tartalmaz, ezért a többi fájlja ({ $number }, például { $example }) kimarad
scan_taken_for_file = { $name } egyetlen robots.txt fájlnak számít, bár nem úgy néz ki; ha ez egy lista, adja át a szabványos bemeneten: `-`
scan_damaged_records = { $input }: kihagyott sérült rekordok: { $number }
scan_unreadable = { $input } nem olvasható be: { $cause }
scan_stretch_lost = { $input }: egy része nem olvasható, vagy hiányzik a vége; az ottani rekordok elvesztek, és sok is lehet belőlük
scan_first_bad_row = { $input }: az első kihagyott sor: { $cause }
scan_odd_bodies = { $input } egyetlen tartalmában sincs User-agent sor, így úgy tűnik, minden webhely mindent engedélyez; biztosan ez a jó oszlop?
scan_status_assumed = { $input } olyan fájlokat is tartalmaz, amelyeknél nincs `status`; mindegyik úgy számít, mintha 200-as állapotkóddal érkezett volna
scan_further_warnings = további figyelmeztetések: { $number }

## sitemaps.ftl

sitemap_unreadable = { $cause }
sitemap_empty = üres
sitemap_not_text = sem nem XML, sem nem szöveg
sitemap_too_large = nagyobb, mint { $mebibytes } MiB
sitemap_cut_off = a vége előtt megszakad
sitemap_download_broke_off = a letöltése megszakadt, így a többi része hiányzik: { $cause }
sitemap_read_in_part = nagyobb, mint { $mebibytes } MiB, ezért a többi része nem lett beolvasva; ossza fel
sitemap_too_many_entries = több mint { $number } bejegyzést tartalmaz, ezért a többi része nem lett beolvasva; ossza fel
sitemap_entries_too_large = a bejegyzései több mint { $mebibytes } MiB memóriát foglalnak, ezért a többi része nem lett beolvasva; ossza fel
sitemap_line_too_long = az egyik sora hosszabb, mint { $mebibytes } MiB
sitemap_markup_too_long = egy címke vagy szövegrész hosszabb, mint { $mebibytes } MiB
sitemap_invalid_xml = az XML-kódja nagyjából { $offset } bájt után megszakad: { $cause }
sitemap_defines_entities = XML-entitásokat definiál, amelyekre egy webhelytérképnek sincs szüksége
sitemap_nested_too_deep = az elemei több mint { $depth } szint mélyen ágyazódnak egymásba
sitemap_no_root = nincs gyökéreleme
sitemap_web_page = ez weboldal, nem webhelytérkép
sitemap_unknown_root = a gyökéreleme { $tag }, tehát nem webhelytérkép
sitemap_no_full_url = nincs benne teljes URL, tehát nem webhelytérkép
sitemap_line_not_url = { $value } nem teljes URL

sitemap_over_size_limit = nagyobb, mint { $mebibytes } MiB, amit a protokoll tilt; ossza fel
sitemap_over_entry_limit = több mint { $number } bejegyzést tartalmaz, amit a protokoll tilt; ossza fel
sitemap_damaged_gzip = a gzip-adatai sérültek, vagy a végük után még áll valami
sitemap_no_entries = egyetlen URL sem szerepel benne
sitemap_wrong_namespace = a névtere { $found }, de pontosan ennek kell lennie: { $expected }; a Google minden mást elutasít
sitemap_missing_namespace = nincs névtere, pedig a Google megköveteli; adja hozzá az első címkéjéhez ezt: { $declaration }
sitemap_wrong_extension_namespace = { $prefix } névtere { $found }, de pontosan ennek kell lennie: { $expected }
sitemap_undeclared_prefix = a névtere deklarálása nélkül használja ezt az előtagot: { $prefix }; előfordulhat, hogy a keresőmotorok elutasítják a fájlt
sitemap_bare_ampersand = az önálló `&` jelet `&amp;` formában kell írni; előfordulhat, hogy a keresőmotorok elutasítják a fájlt
sitemap_unclosed_entry = egy { $tag } elem nincs lezárva
sitemap_entry_without_url = az egyik bejegyzésben nincs { $tag }; előfordulhat, hogy a keresőmotorok elutasítják a fájlt
sitemap_too_many_items = az egyik bejegyzésben több mint { $number } kép, videó vagy alternatív változat van, ezért a többi kimarad
sitemap_second_loc = az egyik bejegyzésben van egy második `<loc>`, amely kimarad
sitemap_loc_outside_entry = egy `<loc>` a bejegyzéseken kívül áll, és kimarad
sitemap_invalid_date = egy dátum érvénytelen, és kimarad; ilyen formában írja: 2026-01-31
sitemap_date_not_w3c = egy `<lastmod>` nem W3C formátumú dátum, amit a Google érvénytelenként jelez; így írja: 2026-01-31, vagy a `T` betűvel és az időzónával: 2026-01-31T08:15:00+01:00
sitemap_empty_date = egy `<lastmod>` üres; adjon meg benne dátumot, vagy hagyja el
sitemap_url_too_long = egy URL legalább { $length } karakter hosszú, amit a protokoll tilt
sitemap_space_in_url = egy URL-ben szóköz van; írja %20 formában, és minden URL-t külön adjon meg
sitemap_skipped_not_full_url = kimaradt, mert nem teljes URL: { $url }
sitemap_skipped_undecodable = kimaradt, mert nem definiált entitás van benne, vagy rossz a kódolása: { $url }
sitemap_skipped_control_character = kimaradt, mert sortörés vagy más vezérlőkarakter van benne: { $url }
sitemap_skipped_in_all = összesen { $number } bejegyzés maradt ki
sitemap_too_many_sitemaps = az indexfájlok több mint { $levels } szintre vagy több mint { $number } webhelytérképre terjednek ki, ezért a többi nem lett beolvasva
sitemap_names_itself = önmagára hivatkozik
sitemap_invalid_child_url = érvénytelen URL-lel hivatkozik egy webhelytérképre
sitemap_out_of_scope = csak { $scope } alatti URL-eket szabad felsorolnia, de { $number } máshol van, például: { $example }

sitemap_none_named = { $file } nem ad meg webhelytérképet
sitemap_robots_txt_too_large = a robotok csak az első { $bytes } bájtját olvassák el, így a későbbi Sitemap sorok kimaradnak
sitemap_give_own_address = adja meg magának a webhelytérképnek a címét, ez gyakran /sitemap.xml
sitemap_check_address = ellenőrizze a címet

sitemap_unnamed = a webhelytérkép

## url_lists.ftl

urls_column = { $number }. oszlop
urls_column_with_heading = { $number }. oszlop ({ $heading })
urls_other_columns = csak ez van ellenőrizve: { $column }; a következők nem, pedig ott is lehetnek URL-ek: { $others }
urls_late_column = csak ez van ellenőrizve: { $column }; ez nem: { $other }, pedig ott is vannak URL-ek, ettől a sortól kezdve: { $line }
urls_other_sheets = csak ez a munkalap van ellenőrizve: { $sheet }; a következők nem: { $others }
urls_other_sheets_with_urls = csak ez a munkalap van ellenőrizve: { $sheet }; a következők nem: { $others }; itt is vannak URL-ek: { $missed }
urls_might_have_columns = minden sorban van { $delimiter } jel, és minden sor egyetlen URL-nek számít
urls_might_be_a_row = { $line }. sor: { $text } egyetlen URL-nek számít
urls_might_be_two = { $line }. sor: lehet, hogy { $text } két egybefolyt URL, de egynek számít
urls_title_with_url = { $line }. sor: az oszlopfejlécek fölött áll, és a táblázat címének számít, ezért { $text } nincs ellenőrizve
urls_might_be_cut = { $line }. sor: több cellája van, mint a többi sornak, így lehet, hogy az URL-je csonka: { $url }
urls_in_another_column = { $line }. sor: az URL nem itt van: { $column }, de a kapu így is ellenőrzi
urls_several_in_a_cell = { $line }. sor: { $number } URL áll együtt, és a kapu mindegyiket külön ellenőrzi
urls_inside_a_cell = { $line }. sor: egy idézőjeles cella URL-eket tartalmazó sorokon át folytatódik, és azok nincsenek ellenőrizve
urls_lone_quote = { $line }. sor: az URL-ben pár nélküli idézőjel van, és a kapu anélkül ellenőrzi
urls_guessed_encoding = nem UTF-8 kódolású, és csak feltételezés, hogy { $encoding } kódolással kell olvasni; nézze meg, helyes-e ennek az írásmódja: { $url } ({ $line }. sor)
urls_lost_letter = { $line }. sor: { $url } a rossz kódolás miatt elvesztett egy betűt, így lehet, hogy téves a rá adott válasz
urls_more_warnings = további { $number } hasonló figyelmeztetés nem jelenik meg

urls_taken_as_host =
    { $verdict ->
        [allowed] { $text } lehet gazdagép vagy útvonal is. A kapu gazdagépként értelmezi; útvonalként ({ $path }) engedélyezett lenne { $agent } számára. Kezdje / jellel vagy https:// előtaggal, hogy egyértelmű legyen.
       *[blocked] { $text } lehet gazdagép vagy útvonal is. A kapu gazdagépként értelmezi; útvonalként ({ $path }) tiltott lenne { $agent } számára. Kezdje / jellel vagy https:// előtaggal, hogy egyértelmű legyen.
    }
urls_taken_as_path = { $text } lehet gazdagép vagy útvonal is. A kapu útvonalként ({ $path }) értelmezi; gazdagépként engedélyezett lenne { $agent } számára. Kezdje / jellel vagy https:// előtaggal, hogy egyértelmű legyen.
urls_two_slashes_taken_as_path =
    { $verdict ->
        [allowed] { $text } útvonalnak számít, mert / jellel kezdődik. { $url } formában engedélyezett lenne { $agent } számára.
       *[blocked] { $text } útvonalnak számít, mert / jellel kezdődik. { $url } formában tiltott lenne { $agent } számára.
    }

urls_verdict_skipped = kihagyva
urls_skipped_row = { $line }. sor: nincs benne URL: { $text }
urls_skipped_cell = { $line }. sor: nincs URL az ellenőrzött oszlopban: { $text }
urls_misplaced_url = { $line }. sor: van benne URL, de nem önállóan az URL-ek oszlopában: { $text }
urls_formula_without_result = { $line }. sor: az URL helyén képlet áll; mentse a fájlt táblázatkezelőben, hogy benne legyen az eredmény, vagy írja magát az URL-t a cellába: { $text }
urls_cannot_ask = a lista { $line }. sora nem ellenőrizhető, és a további rész nincs beolvasva
urls_totals_with_unknown = { $totals }, { $number } válasz nélkül
urls_totals_with_skipped =
    { $number ->
        [one] { $totals }; { $number } sor kihagyva ({ $lines }. sor)
       *[other] { $totals }; { $number } sor kihagyva (sorok: { $lines })
    }
urls_cannot_read = nem lehet URL-eket beolvasni ({ $file })
urls_some_elsewhere = néhány URL más protokollhoz, gazdagéphez vagy porthoz tartozik; { $flag } nélkül mindegyikre a saját webhelyének fájlja ad választ
urls_some_mistyped = néhány URL el van írva, ezek nem lettek ellenőrizve
urls_some_misplaced = néhány sorban olyan URL van, amely nem lett ellenőrizve; tegyen minden URL-t külön sorba vagy cellába, vagy kezdje a sort # jellel, hogy kimaradjon

urls_hint_chooses = { $what }; másikat ezzel választhat: { $flag }
urls_hint_states_encoding = { $what }; a kódolást ezzel adhatja meg: { $flag }

urls_no_urls_given = nincs megadva URL; adjon meg legalább egyet az ellenőrzéshez
urls_no_agents_given = nincs megadva robot; adjon meg legalább egyet, például: Googlebot

urls_are_json = ez JSON; adjon meg egyszerű listát vagy CSV-fájlt
urls_are_markup = ez XML vagy HTML; adjon meg egyszerű listát vagy CSV-fájlt
urls_are_not_text = ez nem egyszerű szöveg; csomagolja ki, vagy mentse CSV-ként
urls_are_an_archive = ez ZIP-archívum, nem Excel-munkafüzet; csomagolja ki, vagy mentse CSV-ként
urls_workbook_older_or_locked = ez régebbi Office-fájl, például .xls, vagy jelszóval védett; mentse CSV-ként, vagy jelszó nélküli .xlsx fájlként
urls_workbook_format = ez { $ending } formátumú táblázat; mentse CSV vagy .xlsx formátumban
urls_workbook_too_large = munkafüzetnek túl nagy, mert az legfeljebb { $packed } MiB, kicsomagolva { $unpacked } MiB lehet, és legfeljebb { $cells } cellát, valamint összesen { $elements } sort, szöveget, hivatkozást és stílust tartalmazhat; mentse CSV-ként, amely bármekkora lehet
urls_workbook_damaged = sérült vagy csonka ({ $cause }); töltse le újra, vagy mentse CSV-ként
urls_no_such_column = nincs URL-eket tartalmazó oszlop ezzel a fejléccel: { $heading }; adja meg az oszlop fejlécét vagy 1-től számított sorszámát
urls_no_such_sheet = nincs { $name } nevű munkalapja, csak ez van benne: { $sheets }
urls_no_sheets = ez nem munkafüzet, így nincsenek választható munkalapjai
urls_unclosed_quote = { $line }. sor: { $text } előtt egy idézőjel nincs lezárva a saját cellájában, így elrejtené, ami utána következik; törölje az idézőjelet, vagy zárja le
urls_line_too_long = { $line }. sor: hosszabb, mint 1 MiB; minden URL-t külön sorba írjon
urls_mixed_encodings = { $line }. sor: sérült, vagy más a kódolása, mint a fölötte lévő soroknak; ha több fájlt fűzött össze, előbb mentse mindegyiket UTF-8 kódolással
urls_none = egyetlen URL sincs benne; mindegyiknek így kell kezdődnie: http://, https:// vagy /
urls_unreadable = a beolvasása nem sikerült: { $cause }

## verdicts.ftl

file_unnamed = a fájl
file_old = a régi fájl
file_new = az új fájl
file_example = a példa
file_standard_input = a szabványos bemenet

file_empty = { $file } üres, ezért semmit sem tilt
file_absent = a webhelynek nincs robots.txt fájlja, ezért semmi sincs tiltva: { $file } nem található
file_other_text = { $file } nem robots.txt.
file_other_text_advice = Talán hibaüzenet, vagy nem a megfelelő fájl?
file_utf16 = { $file } UTF-16 kódolással van mentve.
file_utf16_advice = Mentse UTF-8 kódolással.
file_html = { $file } HTML-oldalnak tűnik.
file_html_advice = A /robots.txt címen egyszerű szöveget szolgáljon ki.
file_rtf = { $file } Rich Text formátumú.
file_rtf_advice = Mentse egyszerű szövegként.
file_binary = { $file } nem szöveg.
file_binary_advice = Mentse egyszerű szövegként, tömörítés nélkül.
file_oversize = { $file } nagyobb annál az 512 000 bájtnál, amennyit a robotok elolvasnak.
file_oversize_advice = Rövidítse le.
file_effect_rules_are_read = { $agents } ennek ellenére beolvassa a szabályait.
file_effect_no_rules = Nincs benne szabály { $agents } számára, ezért minden engedélyezett.
file_effect_ignored = { $agents } az egész fájlt figyelmen kívül hagyja, ezért minden engedélyezett.
file_effect_cut_off = { $agents } számára itt megszakad: { $line }. sor.

load_was_utf16 = Az eredeti UTF-16 kódolású, amelyben a Google nem lát szabályokat. Ez az UTF-8 kódolású másolata: ezt tegye közzé.
load_was_not_utf8 = Az eredeti nem UTF-8 kódolású. Mielőtt közzéteszi ezt a másolatot, írja be minden { "\uFFFD" } helyére a megfelelő karaktert.

verdict_allowed = engedélyezett
verdict_blocked = tiltott
verdict_unknown = ismeretlen
verdict_under_profile =
    { $verdict ->
        [allowed] { $profile } szerint engedélyezett ({ $cause })
       *[blocked] { $profile } szerint tiltott ({ $cause })
    }

any_unnamed_crawler = bármely meg nem nevezett robot
any_crawler_of_training_draft = bármely, az IETF AI-tanítási tervezetét követő robot

cause_rule = { $line }. sor: { $rule }
cause_no_matching_rule = egyik szabály sem illeszkedik
cause_no_group = erre a robotra egyik csoport sem vonatkozik
cause_robots_txt_itself = maga a /robots.txt mindig engedélyezett
cause_unavailable = nincs robots.txt, amelyet be kellene tartani
cause_unreachable = a robots.txt fájlt nem sikerül lekérni
cause_other_origin = másik webhelyen van, amelynek saját robots.txt fájlja van
cause_not_a_url = ez az URL el van írva; az elején http:// vagy https:// kell, hogy álljon
cause_with_fetch = { $cause } ({ $fetch })

check_may_not_obey = lehet, hogy { $agent } nem tartja be a robots.txt szabályait; az eredmény azt mutatja, mit kér tőle a fájl
check_totals = { $allowed } engedélyezett, { $blocked } tiltott

explain_label_path = értelmezve
explain_label_group = csoport
explain_label_matches = illeszkedik
explain_label_decision = döntés
explain_label_delay = várakozás
explain_label_elsewhere = máshol

group_chosen = { $group } ({ $place }): { $why }; értelmezés: { $profile }
group_at_line = { $line }. sor
group_at_lines = összevont sorok: { $lines }
group_own = a robot saját csoportja, ezért más csoport nem számít
group_fallback = { $agent } egyik csoportban sincs megnevezve, ezért { $group } csoportját követi
group_star = { $agent } egyik csoportban sincs megnevezve
group_first_that_fits = az első ráillő csoport
group_none_fits = { $agent } egyik csoportban sincs megnevezve, és nincs * csoport; értelmezés: { $profile }
group_ignores_star = { $agent } egyik csoportban sincs megnevezve, a * csoportot pedig figyelmen kívül hagyja
group_no_file = nincs; értelmezés: { $profile }

match_length = hossz: { $length }
match_length_with_note = hossz: { $length }; { $note }
match_index_directory = az index.html fájlra vonatkozó Allow a mappáját is engedélyezi
match_empty_disallow = az üres Disallow úgy működik, mint az `Allow: /`
match_query_spelling = a `?` után a `:` és a `/` a `%3A`, illetve a `%2F` alakra is illeszkedik

decision_only_match = { $line }. sor: ez az egyetlen illeszkedő szabály
decision_all_agree = minden illeszkedő szabály ugyanazt mondja; a leghosszabb: { $line }. sor
decision_longer_wins =
    { $profile ->
        [yandex] { $line }. sor: hosszabb a másiknál ({ $rival }. sor; a Yandex a * és a $ jelet nem számolja), és a hosszabb szabály dönt
       *[other] { $line }. sor: hosszabb a másiknál ({ $rival }. sor), és a hosszabb szabály dönt
    }
decision_allow_wins_tie =
    { $profile ->
        [yandex] { $line }. sor: ugyanolyan hosszú, mint a másik ({ $rival }. sor; a Yandex a * és a $ jelet nem számolja), és ilyenkor az Allow dönt
       *[other] { $line }. sor: ugyanolyan hosszú, mint a másik ({ $rival }. sor), és ilyenkor az Allow dönt
    }
decision_no_rule =
    { $verdict ->
        [allowed] { $cause }, ezért az URL engedélyezett
       *[blocked] { $cause }, ezért az URL tiltott
    }

delay_kept = { $seconds } mp a kérések között
delay_ignored = a fájl { $seconds } mp várakozást kér, de { $agent } figyelmen kívül hagyja a Crawl-delay sort

## watch.ftl

watch_kind =
    { $kind ->
        [site-closed] A webhely zárva van a keresőmotorok előtt
        [file-unreachable] A robots.txt nem érhető el
        [file-gone] A robots.txt eltűnt
        [page-changed] Egy kulcsoldal állapota megváltozott a keresésben
        [verdicts-changed] A robots.txt szabályai megváltoztak
        [expectation-failed] Egy elvárás nem teljesült
        [sitemap-broken] Egy webhelytérkép hibás
        [sitemap-shrank] Egy webhelytérkép kisebb lett
        [settings-changed] A robots.txt beállításai megváltoztak
        [test] A riasztások tesztje
       *[recovered] Egy incidens véget ért
    }
watch_page_is_out = Egy kulcsoldal kimarad a keresési találatokból
watch_all_sites = Minden webhely
watch_test_alert = Ez egy teszt. A kapu riasztásai ide fognak érkezni.

watch_stored_text = { $text }

watch_cause_after_redirect = átirányít ide: { $url }, amely { $cause }
watch_cause_web_page = egy weboldal
watch_cause_blocked = a robots.txt miatt tiltott
watch_cause_empty = egy üres oldal
watch_cause_and_target = { $first_cause }, amely { $last_cause }
watch_cause_and_end = { $first_cause }, az pedig továbbvezet ide: { $url }, amely { $last_cause }

watch_problem_outage = { $url } { $cause }. A Google ilyenkor legfeljebb 12 órára leállítja a webhely bejárását, más robotok pedig hosszabb időre is leállhatnak.
watch_problem_outage_here = { $url } { $cause }. Más webhelyek válaszolnak, de a hiba így is lehet itt, helyben. Ha nem így van, a robotok sem érik el a webhelyet.
watch_problem_gone = { $url } { $cause }. Így egyetlen robot sem talál sem szabályt, sem Sitemap sort.
watch_problem_refused = { $url } { $cause }. Azok a robotok, amelyek ezt a választ kapják, nem találnak sem szabályt, sem Sitemap sort. Lehet, hogy egy tűzfal csak a kapu kéréseivel teszi ezt.
watch_maybe_only_kapu = Lehet, hogy egy tűzfal csak a kapu kéréseivel teszi ezt.

watch_closed =
    { $extent ->
        [whole] A robots.txt az egész webhelyet lezárja { $agents } előtt.
       *[most] A robots.txt a webhely legnagyobb részét lezárja { $agents } előtt.
    }
watch_file_changed = A robots.txt megváltozott.
watch_example =
    { $verdict ->
        [allowed] Például { $url } most engedélyezett ({ $cause }).
       *[blocked] Például { $url } most tiltott ({ $cause }).
    }
watch_other_lines_too = Más sorok is megváltoztak: { $directives }.
watch_problem_setting = A robots.txt egyik sora megváltozott. { $change }.
watch_pages_a_day = Azok a robotok, amelyek betartják, naponta legfeljebb { $pages } oldalt kérnek le.
watch_no_sitemap_left = Most már egyetlen webhelytérképet sem ad meg.
watch_problem_expectation = Az egyik elvárás ez: { $expected }. Ezzel szemben { $evidence }.

watch_page = { $url } { $cause }.
watch_page_was =
    { $standing ->
        [indexable] Korábban ez az URL indexelhető volt.
        [canonicalised] Korábban másik kanonikus URL-je volt.
        [redirect] Korábban másik oldalra vezetett.
        [noindex] Korábban noindex volt rajta.
        [blocked] Korábban a robots.txt tiltotta.
        [unread] Korábban a kapu nem tudta beolvasni.
       *[other] Korábban hiányzott vagy hibás volt.
    }

watch_sitemap_no_url = ez nem URL
watch_problem_sitemap_broken = Ez a webhelytérkép ({ $url }) hibás: { $fault }.
watch_problem_sitemap_shrank =
    { $pages ->
        [0] Ebben a webhelytérképben egyetlen oldal sem szerepel: { $url }. Korábban { $before } szerepelt benne.
       *[other] Ebben a webhelytérképben csak { $pages } oldal szerepel: { $url }. Korábban { $before } szerepelt benne.
    }

watch_problem_sitemap_strayed = Ez a webhelytérkép most egy másik webhely, például egy tesztwebhely oldalait sorolja fel: { $url }. A figyelt webhelyről korábban { $before } oldal szerepelt benne, most { $pages }.

watch_more_problems = Van még { $number } ilyen probléma.
watch_same_for = Ugyanez történt a következőkkel is: { $others }.
watch_who_is_affected = Ez a következőket érinti: { $agents }.
watch_worse = { $what } Ez annak az incidensnek a része, amely ekkor kezdődött: { $since }.
watch_unsteady = { $what } Ez újra és újra előjön, ezért a kapu csak { $looks } egymást követő hibátlan vizsgálat után jelzi, hogy véget ért.

watch_network_is_down =
    { $sites ->
        [one] A kapu nem éri el a hálózatot, ezért a webhely figyelése szünetel. { $url } { $cause }.
       *[several] Egyik webhely sem válaszol, így a hiba valószínűleg annak a számítógépnek a hálózatában van, amelyen a kapu fut. Ha a webhelyek közös szerveren vannak, lehet, hogy az állt le. Például { $url } { $cause }.
    }

watch_recovered =
    { $kind ->
        [site-closed] A webhelyet lezáró változás már nincs benne a robots.txt fájlban.
        [file-unreachable] A robots.txt újra válaszol.
        [file-gone] A robots.txt újra megvan.
        [page-changed] A kulcsoldalak újra olyanok, mint korábban.
        [verdicts-changed] A robots.txt ugyanazokat az URL-eket engedélyezi és tiltja, mint korábban.
        [expectation-failed] Már nincs nem teljesülő elvárás.
        [sitemap-broken] A webhelytérkép újra olvasható.
        [sitemap-shrank] A webhelytérkép újra nagyjából akkora, mint korábban.
       *[settings-changed] A robots.txt beállításai ugyanazok, mint korábban.
    }
watch_no_longer_watched = A kapu már nem figyeli ezt, mert már nem szerepel a webhelytérképekben vagy a beállításokban: { $url }. Lehet, hogy a probléma még fennáll.
watch_network_is_back = Egy webhely újra válaszol, tehát a hálózat működik.
watch_recovery =
    { $open ->
        [0] { $what } Az incidens kezdete: { $since }.
        [one] { $what } Az incidens kezdete: { $since }. A webhely egy másik incidense még nyitott.
       *[other] { $what } Az incidens kezdete: { $since }. A webhelynek még { $open } másik nyitott incidense van.
    }

watch_remark_never_seen = A kapu még nem vizsgálta meg.
watch_remark_stale = A kapu utoljára ekkor vizsgálta meg: { $time }. Lehet, hogy a figyelő leállt.
watch_remark_unconfirmed = Újabb próbálkozás még nem erősítette meg: { $what }
watch_remark_seen_once = Az egyik próbálkozás ezt találta, a következő nem. Ha a webhelynek több szervere van, lehet, hogy eltérnek egymástól. { $what }
watch_remark_unsteady = A legutóbbi vizsgálat ezt nem találta, de újra és újra előjön: { $title }.
watch_remark_soft_404_unknown = A webhely nem adott egyértelmű választ egy nem létező URL-re, így a kapu nem tudta ellenőrizni a soft 404 hibákat.
watch_remark_sitemap_useless = Ebben a webhelytérképben a webhely egyetlen oldala sem szerepel: { $url }.
watch_remark_outage = A kapu nem ellenőrzi az oldalakat és a webhelytérképeket, amíg ez fennáll: { $url } { $cause }.
watch_remark_outage_stage = A kapu ebben az időszakban látta, hogy a robots.txt lekérése nem sikerül: { $first } – { $last }. A hiba korábban is kezdődhetett. Ha a lekérés a Google számára is végig sikertelen volt, { $stage ->
       *[stopped] a Google leállította a webhely bejárását. Ezt az első 12 órában teszi, majd újra, ha 30 napja semmilyen választ nem kap.
        [copy] a Google az utolsó jó másolatát követi, legfeljebb a 30. napig. Nem látja, ha Ön módosítja a fájlt.
        [no-file] a Google úgy járja be a webhelyet, mintha nem lenne robots.txt, azt is, amit Ön letiltott. Az első 30 napban azonban lehet, hogy olyan másolatot követ, amelyet a kapu nem látott, ha pedig az egész webhely elérhetetlen, semmit sem jár be.
    }
watch_remark_no_file = { $url } { $cause }, így a robotoknak minden URL-t szabad lekérniük.
watch_remark_refused = { $url } { $cause }. Ha egy tűzfal csak a kapu kéréseivel teszi ezt, a kapu nem látja azokat a szabályokat, amelyeket a robotok kapnak.
watch_remark_not_fetched = { $url } lekérése nem sikerült erről a számítógépről: { $cause }.
watch_remark_stalled = { $url } nem lett ellenőrizve, mert az előtte lévő oldalak nem válaszoltak időben.
watch_remark_unread = { $what } Így a kapu nem tudja megmondani, indexelhető-e.
watch_remark_out_of_search = { $what } Így kimarad a keresési találatokból.
watch_remark_blocked_for = { $url } a robots.txt miatt tiltott { $agent } számára.
watch_remark_page_cut = { $url } nagyon nagy, ezért csak az eleje lett beolvasva.
watch_remark_other_origin = A kezdőlap ide vezet: { $site }, amelynek saját robots.txt fájlja van. Figyelje azt a webhelyet. Ennek a figyelését csak akkor hagyja abba, ha minden oldala átköltözött.
watch_remark_undecided = A robots.txt túl bonyolult annak eldöntéséhez, hogy teljesül-e ez: { $expected }.
watch_remark_no_sitemap = A kapu nem figyel webhelytérképet, mert a robots.txt egyet sem ad meg.
watch_remark_no_readable_sitemap = A kapu nem figyel webhelytérképet. A robots.txt egyet sem ad meg, és a /sitemap.xml címen sem volt olvasható webhelytérkép.
watch_remark_sitemaps_unread = { $number } webhelytérkép még nincs beolvasva.
watch_remark_sitemaps_take_turns = { $number } webhelytérkép kerül sorra felváltva, így ha az egyik megváltozik, az csak néhány vizsgálat után derül ki.
watch_remark_too_many_sitemaps = A kapu csak az első { $max } webhelytérképet figyeli, és az összesített méretüket nem.

watch_headline_fine =
    { $total ->
        [one] A webhely rendben van.
       *[other] Minden webhely rendben van (összesen { $total }).
    }
watch_headline_network = Egyik webhely sem válaszol.
watch_headline_incidents = { $number } webhelyen van nyitott incidens.
watch_headline_unknown = { $number } webhelyet nem sikerült teljesen ellenőrizni.
watch_headline_flawed = { $number } webhely változatlan, de problémás.
watch_health =
    { $health ->
        [error] hiba
        [warning] figyelmeztetés
        [unknown] ismeretlen
        [flawed] problémás
       *[fine] rendben
    }
watch_coverage = A kapu figyeli a robots.txt fájlt, { $pages } oldalt és a webhelytérképeket (URL-ek: { $urls }).
watch_coverage_without_sitemap =
    { $pages ->
        [0] A kapu a robots.txt fájlt figyeli.
       *[other] A kapu figyeli a robots.txt fájlt és { $pages } oldalt.
    }
watch_backlog = { $number } riasztás vár kézbesítésre ({ $receiver })

watch_version =
    { $state ->
        [accepted] A robots.txt { $number }. verziója (az elfogadott)
       *[other] A robots.txt { $number }. verziója
    }
watch_acceptance = Elfogadva: { $title }
watch_history_left_out = { $number } régebbi bejegyzés kimaradt

watch_added = Hozzáadva: { $site }.
watch_added_already = { $site } már figyelés alatt áll
watch_next_step = A figyelés indításához futtassa ezt: { $command }. Ha már fut, magától megtalálja az új webhelyeket.
watch_started = { $number } webhely figyelése, gyakoriság: { $every }. A kapu a Ctrl-C billentyűkkel állítható le.
watch_first_looks = { $number } webhelynél ez az első vizsgálat, így még nincs mivel összehasonlítani
watch_no_alerts = nincs beállítva `[[watch.alert]]`, ezért az eseményeket a kapu csak kiírja
watch_page_address = Az oldal URL-je: { $url }
watch_reloaded = { $file } megváltozott, és már ez van használatban
watch_not_reloaded = a korábbi beállítások maradnak használatban: { $cause }
watch_test_delivered = A teszt célba ért: { $receiver }.
watch_test_undelivered = a teszt nem ért célba ({ $receiver }): { $cause }
watch_nothing_to_accept = { $site }: nincs nyitott incidens, így semmi sem lett elfogadva
watch_network_not_accepted = egyik webhely sem válaszol; ezt az incidenst nem lehet elfogadással lezárni, akkor ér véget, amikor valamelyik válaszol
watch_since = { $time } óta
watch_looked_at = utolsó vizsgálat: { $time }
watch_status_hint = A változásokat ez mutatja meg: { $history }. Ha egy változás szándékos, ezzel zárhatja le az incidensét: { $accept }.
watch_history_empty = Nincsenek előzmények.
watch_history_hint = Egy verziót ezzel írathat ki: { $command }.
watch_version_first = Az első, amelyet a kapu látott.
watch_version_cut = Ez a verzió túl nagy volt ahhoz, hogy egészben megmaradjon, így ez csak a fájl eleje.

watch_html_title = Figyelt webhelyek
watch_html_subtitle = Állapot ekkor: { $now }. A legutóbbi kör vége: { $time }.
watch_html_subtitle_first_round = Állapot ekkor: { $now }. Az első kör még nem ért véget.
watch_html_back = Minden webhely
watch_html_filter = Szűrés, például: noindex
watch_html_column_health = Állapot
watch_html_column_site = Webhely
watch_html_column_what = Mi a gond
watch_html_column_looked_at = Utolsó vizsgálat
watch_html_now_heading = Most
watch_html_nothing_wrong = Nincs semmi gond.
watch_html_watched_heading = Amit a kapu figyel
watch_html_timeline_heading = Idővonal
watch_html_text_changes = A megváltozott sorok
watch_html_whole_text = A fájl
watch_html_download = A verzió letöltése
watch_html_lines_left_out = … és még { $number } sor

watch_warning_flaw = { $what } Ez az elfogadott állapota, ezért nem vált ki riasztást.
watch_warning_expectations_unused = az elvárások nincsenek ellenőrizve, mert olyan webhelyre vonatkoznak, amelyet a kapu nem figyel: { $site }
watch_warning_undelivered = egy riasztás nem ért célba ({ $receiver }), és megmarad egy újabb próbálkozásra: { $cause }
watch_warning_alerts_dropped = { $number } riasztás törölve, mert a címzett ({ $receiver }) már nem szerepel a beállításokban

watch_error_not_a_site = { $url } nem webhely; adjon meg egy URL-t, például: https://example.com
watch_error_password_in_url = a webhely URL-jében nem lehet név vagy jelszó, mert a riasztások megjelenítik; a robotoknak sincs ilyenjük
watch_error_not_a_page = ez nem URL; adjon meg egy / jellel kezdődő útvonalat vagy egy jelszó nélküli teljes http(s) URL-t
watch_error_foreign_page = { $url } nem ezen a webhelyen van: { $site }, így másik robots.txt tartozik hozzá; figyelje külön webhelyként
watch_error_too_many_urls = egy listában legfeljebb { $max } URL lehet; egész webhelyet az audit ellenőriz
watch_error_too_many_sites = egy fájlban legfeljebb { $max } webhely lehet
watch_error_same_site = { $site } kétszer szerepel; törölje az egyiket
watch_error_same_alert = ez a riasztás kétszer szerepel; törölje az egyiket
watch_error_duration = az időt mértékegységgel adja meg, például "5m" vagy "30s", { $min } és { $max } között
watch_error_no_database = az útvonal üres; adjon meg egyet, például: "kapu.db"
watch_error_cannot_add = { $file } úgy sorolja fel a webhelyeket, hogy nem lehet hozzájuk újat adni; mindegyiket külön `[[watch.site]]` táblaként írja
watch_error_database = az előzmények nem használhatók: { $cause }
watch_error_database_damaged = az előzményfájl sérült; tegyen a helyére egy biztonsági másolatot, vagy helyezze át máshová, hogy elölről kezdhesse
watch_error_database_foreign = ez nem a kapu előzményfájlja; adjon meg másik fájlt a `database` beállításban
watch_error_database_newer = ezt az előzményfájlt a kapu egy újabb verziója írta (séma: { $version }); frissítse a kapu programot
watch_error_database_older_watcher = ezeket az előzményeket egy korábbi kapu futó figyelője használja; előbb indítsa újra a figyelőt ezzel a verzióval
watch_error_database_in_use = ezen az előzményfájlon már fut egy másik figyelő; előbb állítsa le
watch_error_output = nem sikerült kiírni egy eseményt: { $cause }

## watch_alerts.ftl

alert_headline = { $site }: { $title }
alert_fact_site = Webhely: { $site }
alert_fact_url = Példa: { $url }
alert_fact_agents = Robotok: { $agents }
alert_fact_time = Időpont: { $time }
alert_fact_id = Esemény: { $id }

alert_name_webhook = webhook itt: { $host }
alert_name_mail = e-mail ide: { $addresses }
alert_name_command = { $program } parancs
alert_name_command_at = parancs itt: { $position }

alert_no_receiver = ez a riasztás sehová sem megy; adjon meg hozzá webhook, email vagy command beállítást
alert_two_receivers = ebben a riasztásban { $first } és { $second } is szerepel; mindegyik kapjon saját [[watch.alert]] táblát
alert_stray_key = { $key } csak { $owner } mellett használható, de ebben a riasztásban { $chosen } szerepel; törölje ezt a beállítást: { $key }
alert_not_strings = itt karakterláncnak vagy karakterláncok listájának kell állnia, és nem lehet üres
alert_variable_unset = ez a környezeti változó nincs beállítva, vagy üres: { $name }; állítsa be ott, ahol a kapu fut
alert_variable_syntax = környezeti változó használatához ezt írja: { "${NAME}" }, a névben csak betűkkel, számjegyekkel és _ jellel
alert_literal_password = jelszónak nincs helye ebben a fájlban; tegye környezeti változóba, és ezt írja: smtp-password = "{ "${NAME}" }"
alert_literal_token = tokennek nincs helye ebben a fájlban; tegye környezeti változóba, és írja például ezt: authorization = "Bearer { "${NAME}" }"
alert_bad_url = a webhook nem teljes URL; https:// vagy http:// kezdetűnek kell lennie, és gazdagépet kell megadnia
alert_login_in_url = felhasználónévnek és jelszónak nincs helye ebben az URL-ben; használja az authorization beállítást, vagy tegye az egész URL-t környezeti változóba, és ezt írja: webhook = "{ "${NAME}" }"
alert_bad_authorization = ez nem küldhető el fejlécként; nézze meg, nincs-e sortörés a változóban
alert_unknown_style = nincs ilyen stílus; a stílusok a következők: { $styles }
alert_bad_address = { $address } nem ad meg olyan e-mail-címet, mint a name@example.com; több címhez írjon listát
alert_no_smtp = az email beállításhoz levelezőszerver kell; adjon hozzá egy ilyen sort: smtp = "mail.example.com"
alert_bad_smtp = ez nem levelezőszerver; így írja: host, host:port, smtp://host:port vagy smtps://host:port
alert_login_in_smtp = felhasználónévnek és jelszónak nincs helye az smtp beállításban; használja az smtp-user beállítást, környezeti változóhoz pedig ezt: smtp-password = "{ "${NAME}" }"
alert_half_login = az smtp-user és az smtp-password együtt jár; adja meg a másikat is
alert_password_without_tls = az smtp-tls = false titkosítatlanul küldené a jelszót; törölje vagy ezt, vagy a bejelentkezési adatokat
alert_tls_conflict = az smtps:// és a 465-ös port mindig TLS-t használ; törölje az smtp-tls beállítást, vagy használjon másik portot
alert_no_tls = a TLS nem állítható be: { $cause }; ellenőrizze, hogy telepítve vannak-e a rendszer tanúsítványai

alert_timed_out = nem végzett { $seconds } másodpercen belül
alert_connection_failed = a kapcsolódás nem sikerült: { $cause }
alert_http_status = HTTP { $status } választ adott
alert_http_denied = HTTP { $status } választ adott; ellenőrizze, hogy az URL és az esetleges token érvényes-e még
alert_http_redirect = átirányítással válaszolt (HTTP { $status }), amelyet a kapu nem követ, mert közben elveszhet a riasztás; állítsa a webhook értékét a végső URL-re
alert_smtp_refused =
    { $step ->
        [login] a levelezőszerver elutasította a bejelentkezést (SMTP { $status }); ellenőrizze az smtp-user és az smtp-password beállítást
        [sender] a levelezőszerver elutasította a feladót (SMTP { $status }); ellenőrizze a from beállítást, és hogy kér-e a szerver bejelentkezést
        [recipient] a levelezőszerver elutasított egy címzettet (SMTP { $status }); ellenőrizze az email beállítást, és hogy kér-e a szerver bejelentkezést
        [content] a levelezőszerver elutasította ezt a levelet (SMTP { $status })
       *[greeting] a levelezőszerver elutasította a kapcsolatot (SMTP { $status })
    }
alert_smtp_garbled = a szerver bontotta a kapcsolatot, vagy nem SMTP szerint válaszolt; ellenőrizze a portot, és hogy kell-e hozzá smtps://
alert_smtp_no_starttls = a levelezőszerver nem kínál STARTTLS-t; használjon olyan portot, amely kínál, vagy megbízható továbbítószerver esetén állítsa be ezt: smtp-tls = false
alert_smtp_no_login = a levelezőszerver nem kínál jelszavas bejelentkezést (PLAIN vagy LOGIN); ellenőrizze a portot, vagy törölje az smtp-user és az smtp-password beállítást
alert_command_not_run = nem sikerült futtatni: { $cause }
alert_command_not_found = a parancsértelmező nem talált vagy nem tudott futtatni egy programot (kilépési kód: { $code }); ellenőrizze az útvonalát és a jogosultságait
alert_command_failed = ezzel a kóddal lépett ki: { $code }; az ok kiderítéséhez irányítsa a kimenetét egy fájlba
alert_command_killed = egy szignál leállította
alert_smtp_some_refused = a szerver { $total } címből { $refused } címet véglegesen elutasított, így csak a többi kapja meg a levelet

## web.ftl

web_title = kapu: tudja meg, mit csinál a robots.txt fájlja
web_description = Értse meg, módosítsa és tegye közzé a robots.txt fájlját.
web_language = Nyelv
web_start = Start
web_back_to_draft = Vissza: { $name }
web_undo = Visszavonás
web_redo = Újra
web_views = Nézetek
web_tab_overview = Áttekintés
web_tab_change = Módosítás
web_tab_test = Teszt
web_tab_crawlers = Robotok
web_tab_pages = Oldalak
web_tab_publish = Közzététel
web_tab_file = Fájl

web_checking = Ellenőrzés…
web_loading = Betöltés…
web_try_again = Próbálja újra
web_cancel = Mégse
web_yes = Igen
web_no = Nem
web_unknown = Ismeretlen
web_severity_error = Hiba
web_severity_warning = Figyelmeztetés
web_severity_note = Megjegyzés
web_allowed = Engedélyezett
web_blocked = Tiltott
web_line = { $line }. sor
web_site_address = Webhely URL-je
web_page_address = Oldal URL-je
web_what_runs_site = Min fut a webhelye?

web_name_example = Példa
web_name_pasted = Beillesztett fájl
web_name_new = Új fájl
web_name_new_for_site = Új fájl ({ $host })
web_name_earlier = Korábbi piszkozat

web_example_first_comment = Példa két hibával.
web_example_second_comment = Javítsa őket, vagy töltse be webhelyét.

web_not_started = A kapu nem indult el.
web_error_no_server = A kapu nem válaszol. Fut még a `kapu serve`?
web_error_status = A kapu hibával válaszolt ({ $status }).
web_error_stopped = Ez a böngésző vagy az a webhely, amelyen ez az oldal van, leállította a kapu programot.
web_error_old_browser = Ebben a böngészőben a kapu nem tud futni. Telepítse a böngésző újabb verzióját, vagy próbáljon ki egy másikat.
web_error_fault = A kapu kifogyott a memóriából, vagy belső hibába ütközött.
web_error_unreadable_file = A böngésző nem tudta beolvasni ezt a fájlt.
web_error_no_address = Ez nem webcím. Írjon be egy olyat, mint az `example.com`.
web_error_file_too_large = Ez nagyobb, mint { $mebibytes } MiB. A robotok a robots.txt fájlból csak 500 KiB-ot olvasnak el.
web_error_list_too_large = Ez a lista nagyobb, mint { $mebibytes } MiB. Ossza részekre, vagy csak az URL-ek oszlopát tartsa meg belőle.

web_notice_undo = Visszavonás
web_notice_dismiss = Bezárás
web_notice_draft_changed = A piszkozat módosult
web_notice_new_mistake = Új hiba: { $mistake }
web_notice_changed_meanwhile = A fájl időközben megváltozott, ezért nem történt semmi.
web_notice_nothing_needed = Nem kellett semmit módosítani.
web_notice_nothing_changed = Nem történt módosítás.
web_notice_copied = Kimásolva.
web_notice_not_copied = Ez a böngésző nem engedte a másolást.
web_notice_not_copied_advice = Jelölje ki és másolja ki kézzel a szöveget, vagy töltse le.
web_notice_not_opened = A fájl nem nyílt meg.
web_notice_dropped_list = Lista teszteléséhez válassza a „Lista megnyitása” gombot.
web_notice_served_file_changed = Ez a fájl megváltozott, amióta Ön szerkesztette.
web_notice_earlier_draft_kept = A korábbi piszkozata megmaradt. A Start oldalon találja.

web_confirm_closing = Távol szeretné tartani a keresőmotorokat?
web_confirm_unchecked = Ez a piszkozat nincs ellenőrizve
web_confirm_change = Mégis módosítom
web_confirm_new_file = Mégis létrehozom
web_confirm_download = Mégis letöltöm
web_confirm_copy = Mégis kimásolom
web_confirm_deleting = Törli ezt a piszkozatot?
web_confirm_deleting_effect = A piszkozaton (`{ $name }`) végzett módosításai elvesznek. A webhelyét ez nem érinti.
web_confirm_delete = Törlés

web_bar_publish = Közzététel…
web_bar_unsaved = Ez a böngésző nem őrzi meg a piszkozatát (`{ $name }`). Kilépés előtt töltse le.
web_bar_not_compared = A kapu nem tudta megállapítani, mi változik a piszkozatával.
web_bar_example = Ez egy példa. Bármit kipróbálhat.
web_bar_new_file = Új fájl. Még nincs a webhelyén.
web_bar_unchanged = Ön nem módosított semmit.
web_bar_comparing = Összehasonlítás…
web_bar_paths = Ilyen URL-eknél ({ $paths }): { $headline }
web_bar_changes = Változások
web_bar_storage_full = A böngésző tárolója megtelt vagy ki van kapcsolva. A Start oldalon minden piszkozat látható. Hogy legyen hely, töröljön ott néhányat.
web_bar_compared_with_no_file = Olyan webhelyhez képest, amelynek nincs robots.txt fájlja.
web_bar_compared_with_file = Ehhez képest: { $name } (betöltve: { $time }).

web_changes_examples = Példák robotonként
web_changes_before_and_now = Eddig: { $before }. Most: { $after }

web_editor = A fájl
web_editor_copy = Fájl másolása
web_editor_download = Fájl letöltése
web_editor_empty = Ez a fájl üres.
web_editor_finding = { $mistake }; { $advice }
web_editor_completions = Kiegészítési javaslatok
web_editor_selection_deleted = Kijelölt rész törölve
web_editor_control_character = Vezérlőkarakter

web_paste_after_failure = A fájlt kézzel is átmásolhatja ide.
web_paste_without_server = Ez az oldal soha nem kapcsolódik a webhelyéhez, ezért másolja át ide kézzel a fájlt.
web_paste_instruction = Nyissa meg ezt: [{ $url }], jelölje ki a teljes szöveget, és másolja ki.
web_paste_here = Ide illessze be a szöveget
web_paste_use = Ezt használom
web_paste_not_found = Azt írja: „nem található”

web_site_file_changed = A webhelyén lévő fájl megváltozott, amióta betöltötte. Ha közzéteszi a piszkozatát, az a változás elvész.
web_site_redirects = A kezdőlapja ide irányít át: { $host }, és ott másik robots.txt van. Az ottani számít.
web_site_open_other = A másik fájl megnyitása
web_site_compare_other = Összevetés a piszkozattal
web_site_not_for_page = Ez a fájl { $host } számára készült, ezért a megadott oldalról semmit sem mond.
web_site_example_not_for_page = Ez a fájl csak példa, ezért a megadott oldalról semmit sem mond.
web_site_not_for_addresses = Ez a fájl { $host } számára készült, ezért semmit sem mond az olyan címekről, mint { $url }.
web_site_check_other = Minden webhelynek és aldomainnek saját robots.txt fájlja van. [Ellenőrizze azt a webhelyet].

web_start_title = Tudja meg, mit csinál a robots.txt fájlja
web_start_lead = Egy kis fájl mondja meg a Google-nak és az AI-cégeknek, hová mehetnek a webhelyén. Értse meg, módosítsa biztonságosan, és tegye közzé.
web_start_site = Webhelyem ellenőrzése
web_start_site_summary = Nézze meg közérthetően, mit mond most a fájlja.
web_start_check = Ellenőrzés
web_start_new = Új fájl készítése
web_start_new_summary = WordPresshez, Bloggerhez vagy bármely webhelyhez.
web_start_questions = Feleljen pár kérdésre
web_start_own = Fájl beillesztése vagy megnyitása
web_start_own_summary = Egy fájl a gépéről, vagy egy piszkozat.
web_start_paste = Beillesztés
web_start_open = Megnyitás
web_start_your_file = Az Ön robots.txt fájlja
web_start_example = Csak nézelődik? [Próbáljon ki egy példát]
web_start_only_reads = A kapu csak olvas. A webhelye akkor változik, amikor Ön maga közzétesz egy fájlt.
web_start_sends_nothing = Ez az oldal semmit sem küld sehová. A fájlja ebben a böngészőben marad.

web_drafts = Az Ön piszkozatai
web_drafts_unsaved = Nincs mentve. Nyissa meg, és töltse le.
web_drafts_edited = Szerkesztve: { $time }
web_drafts_opened = Megnyitva: { $time }
web_drafts_length = { $number } karakter
web_drafts_delete = Törlés: { $name }

web_new_title = Új fájl készítése
web_new_lead = Mielőtt bármi a webhelyére kerülne, látni fogja, mit csinál a fájl.
web_new_other_kind = Valami más
web_new_staging = Tesztwebhely, minden robot kizárva
web_new_shopify = A Shopify már ad egy jó fájlt. Shopify-áruháznál inkább ellenőrizze a webhelyét.
web_new_site_hint = Ha beírja, a webhelytérképe címe is bekerülhet a fájlba.
web_new_no_ai = AI-tanítás kizárása
web_new_no_ai_hint = A webhelye benne marad a Google és a Bing találataiban.
web_new_shop = Ez webáruház
web_new_shop_hint = Távol tartja a robotokat a kosártól, a pénztártól, a fiókoktól, a kereséstől és a szűrőktől.
web_new_cart = Kosároldal
web_new_checkout = Pénztároldal
web_new_account = Fiókoldal
web_new_sitemap = Webhelytérkép, ha tudja a címét
web_new_make = Fájl készítése

web_health_google_out = Ez a fájl távol tartja a Google-t
web_health_home_blocked = A kezdőlapja tiltva van az éles webhelyen
web_health_home_kept_out = A kezdőlapja kimarad a keresésből
web_health_other_file = A webhelye másik fájlt használ
web_health_mistakes = Ebben a fájlban javítandó hibák vannak
web_health_file_doubtful = Ezt a fájlt át kell nézni
web_health_home_doubtful = A kezdőlapját át kell nézni
web_health_undecided = A kapu nem tudott mindent eldönteni
web_health_checking_home = A kezdőlap ellenőrzése…
web_health_home_uncertain = A fájl rendben lévőnek tűnik. A kezdőlapról nincs biztos eredmény
web_health_no_file = Ennek a webhelynek nincs robots.txt fájlja
web_health_all_fine = A fájlja és a kezdőlapja rendben lévőnek tűnik
web_health_file_fine = A fájl rendben lévőnek tűnik

web_overview_of_example = Ez egy példa, amely megmutatja, mit tudhat meg a kapu segítségével.
web_overview_of_draft = Ez a piszkozatáról szól. A webhelyére akkor kerül fel, amikor közzéteszi.
web_overview_of_loaded = Ez az áttekintés a fájl betöltéskori állapotáról szól ({ $time }).
web_overview_of_copy = Az alábbi válaszok az átalakított másolatra vonatkoznak. [Nézze meg, mi változik]
web_overview_file_ready = *A fájlja elkészült.* Olvassa el, mit csinál, majd [tegye fel a webhelyére].
web_overview_no_file = Fájl nélkül a robotok mindent lekérhetnek. Ez sok webhelynek megfelel. Ha korlátozni szeretné őket, [készítsen új fájlt].

web_tile_search = Bejárhatja a Google a webhelyet?
web_tile_ai_training = Taníthatnak rajta modellt az AI-cégek?
web_tile_mistakes = Van valami baj a fájlban?
web_tile_home = Indexelheti most a Google a kezdőlapot?
web_tile_open_site = Keresők beengedése
web_tile_keep_ai_out = Kizárom őket
web_tile_check = Ellenőrzés
web_tile_check_again = Új ellenőrzés
web_tile_home_uncertain = Nem biztos
web_tile_home_elsewhere = Másik címen
web_tile_home_unchecked = Nincs ellenőrizve
web_tile_home_reading = A kapu éppen olvassa az oldalt.
web_tile_home_why = Ha egy oldalon noindex van, kimarad a keresésből, bármit mond is ez a fájl.

web_findings = Mit kell javítani
web_findings_safe_fix = Biztonságos javítás
web_findings_fix = Javítás
web_findings_show_more = Még { $number } megállapítás
web_findings_left_out = Ezek a legsúlyosabbak. További { $number } nem jelenik meg.

web_explanation = Mit mond a fájl
web_explanation_by_line = Sorról sorra
web_explanation_no_rules = A fájlban nincs szabály.
web_explanation_show_more = Továbbiak (még { $number } sor)

web_change_title = Mit szeretne tenni?
web_change_lead = Minden módosítás hatását látja, mielőtt elvégezné.
web_change_all = Összes módosítás
web_change_apply = Hozzáadás a piszkozathoz
web_change_no_effect = Ez nem változtatna a fájlján.
web_change_added = Bekerülő sorok
web_change_removed = Törlődő sorok
web_change_more_lines = és még { $number } sor

web_task_ai_training = AI-tanítás kizárása
web_task_ai_training_summary = A webhelye a Google-ban és a Bingben marad.
web_task_ai_training_advice = Ez arra kéri az AI-modellekhez szöveget gyűjtő robotokat, hogy maradjanak távol. Amit már begyűjtöttek, azt nem veszi vissza.

web_task_noindex = Oldal kihagyása a keresésből
web_task_noindex_summary = Például egy köszönőoldal.
web_task_noindex_advice = Ehhez noindex kell az oldalra, nem tiltás a robots.txt fájlba. A Google a tiltott oldalt is megjelenítheti a találatok között, a rajta lévő noindexet pedig soha nem látja.

web_task_folder = Mappa tiltása
web_task_folder_summary = A robotok mindent kihagynak benne.
web_task_folder_advice = A robotok mindent ki fognak hagyni, ami a mappában van. A tiltás nem veszi ki az oldalakat a keresésből, és az emberek elől semmit sem rejt el.
web_task_folder_field = Mappa

web_task_file_type = Fájltípus tiltása
web_task_file_type_summary = Például az összes PDF-fájl.
web_task_file_type_advice = A robotok minden ilyen végződésű fájlt ki fognak hagyni. A tiltás nem veszi ki az oldalakat a keresésből, és az emberek elől semmit sem rejt el.
web_task_file_type_field = Fájlnév végződése

web_task_parameter = Paraméter tiltása
web_task_parameter_summary = Például a ?sort= egy webáruházban.
web_task_parameter_advice = A rendezés és a szűrők végtelen sok másolatot készítenek egy oldalról. A robotok minden olyan címet ki fognak hagyni, amelyben szerepel ez a paraméter.
web_task_parameter_field = Paraméter

web_task_exception = Kivétel engedélyezése
web_task_exception_summary = Egy tiltott mappa egy részének engedélyezése.
web_task_exception_advice = Ezt a robotok újra lekérhetik. A többi tiltott marad.
web_task_exception_field = Engedélyezendő oldal vagy mappa

web_task_sitemap = Webhelytérkép hozzáadása
web_task_sitemap_summary = Segítsen a keresőmotoroknak megtalálni az oldalait.
web_task_sitemap_advice = A webhelytérkép felsorolja az oldalait. Előbb nyissa meg a címét, hogy lássa, valóban ott van-e.
web_task_sitemap_field = Webhelytérkép címe

web_task_open_site = Lezárt webhely megnyitása
web_task_open_site_summary = Engedje be újra a keresőmotorokat.
web_task_open_site_advice = Ez eltávolítja azt a szabályt, amely az egész webhelyet lezárja. A fájlban név szerint kizárt robotok továbbra is ki lesznek zárva, kivéve a Google-t és a Binget.

web_noindex_put = Tegyen noindexet az oldalra
web_noindex_show = Engedje, hogy a keresőmotorok lássák
web_noindex_wait = Ellenőrizze, és várjon
web_noindex_check = [Ellenőrizze az oldalt], hogy rajta van-e a noindex. Az oldal az egyes keresőmotorok következő látogatása után kerül ki a keresésből, ami hetekig is eltarthat.
web_noindex_hurry = Sürgős? A Google Search Console *Eltávolítások* (Removals) eszköze körülbelül hat hónapra elrejti az oldalt a Google találatai közül.
web_noindex_copy = Másolás
web_noindex_draft_allows = A piszkozata engedi, hogy a keresőmotorok lekérjék ezt az oldalt. Ne felejtse el [közzétenni a piszkozatot].
web_noindex_file_allows = A robots.txt fájlja engedi, hogy a keresőmotorok lekérjék ezt az oldalt. Hagyja így.
web_noindex_shut_out_by_name = A továbbra is távol tartott keresőmotorok név szerint vannak kizárva. A [Robotok] lapon beengedheti őket.
web_noindex_can_open = A kapu engedélyezni tudja ezt az egy oldalt úgy, hogy a többi tiltott marad.
web_noindex_allow = Engedélyezés a piszkozatban

web_platform_yoast = WordPress és Yoast
web_platform_rank_math = WordPress és Rank Math
web_platform_wordpress = WordPress bővítmény nélkül
web_platform_panel = Tárhely-vezérlőpult
web_platform_static = Statikus webhely
web_platform_html = HTML-fájl
web_platform_apache = Apache vagy cPanel
web_platform_netlify = Netlify vagy Cloudflare Pages

web_noindex_save_page = Mentse az oldalt.
web_noindex_yoast_open = Nyissa meg szerkesztésre az oldalt vagy a bejegyzést. A *Yoast SEO* dobozban nyissa meg az *Advanced* részt.
web_noindex_yoast_answer = Válassza a *Nem* (No) lehetőséget ennél a kérdésnél: *Allow search engines to show this content in search results?*
web_noindex_rank_math_open = Nyissa meg szerkesztésre az oldalt vagy a bejegyzést, nyissa meg a *Rank Math* panelt, majd annak *Advanced* lapját. Ha nincs ilyen lap, kapcsolja a Rank Mathet *Advanced Mode* módba.
web_noindex_rank_math_tick = A *Robots Meta* alatt jelölje be a *No Index* lehetőséget.
web_noindex_blogger_enable = Nyissa meg a *Beállítások* (Settings) menüt. A *Crawlers and indexing* részben kapcsolja be az *Enable custom robots header tags* beállítást. Ott semmi mást ne módosítson: azok a címkék az összes bejegyzésére vonatkoznak.
web_noindex_blogger_post = Nyissa meg szerkesztésre a bejegyzést vagy az oldalt. A beállításaiban nyissa le a *Custom robots tags* részt, és kapcsolja be a *noindex* beállítást.
web_noindex_blogger_update = Frissítse a bejegyzést. A Blogger ezt HTTP-fejlécként küldi el, ezért az oldal forráskódjában nem szerepel.
web_noindex_shopify_product = Terméknél állítsa az állapotot erre: *Unlisted*. Ezzel a termék a kollekciókból és az áruház saját keresőjéből is kikerül.
web_noindex_shopify_page = Oldalnál vagy blogbejegyzésnél adjon hozzá egy `seo.hidden` nevű, *Integer* típusú metamezőt (metafield), és az adott oldalnál állítsa 1-re. Ez is elrejti az oldalt az áruház keresőjéből.
web_noindex_html = Tegye ezt a sort annak az oldalnak a `<head>` részébe, és semelyik másikéba.
web_noindex_apache = Készítsen másolatot a webhelye legfelső mappájában lévő `.htaccess` fájlról. Ezután adja hozzá ezeket a sorokat az eredeti fájlhoz.
web_noindex_nginx = Adja hozzá ezeket a sorokat a webhely `server` blokkjához.
web_noindex_caddy = Adja hozzá ezeket a sorokat a webhely blokkjához.
web_noindex_netlify = Adja hozzá ezeket a sorokat a `_headers` fájlhoz.

web_test_title = Címek tesztelése
web_test_lead = Nézze meg, melyiket ki kérheti le. Válasszon ki egy választ, hogy lássa az okát.
web_test_urls = URL-ek, soronként egy
web_test_urls_hint = Útvonalak, teljes címek vagy táblázatból kimásolt sorok.
web_test_open_list = Lista megnyitása
web_test_list_formats = Szöveg, CSV vagy Excel
web_test_pasted_list = A beillesztett lista
web_test_list_not_kept = Nem marad meg, ha bezárja vagy újratölti ezt az oldalt.
web_test_remove_list = Elvetés
web_test_crawlers = Tesztelendő robotok
web_test_add_crawler = Robot hozzáadása
web_test_add = Hozzáadás…
web_test_totals = { $number } cím, ebből { $blocked } tiltott legalább egy robot számára
web_test_totals_and_unjudged = { $totals }. { $number } sor nincs értékelve
web_test_hide_open = Minden robotnak engedélyezett címek elrejtése
web_test_save = CSV mentése

web_grid = Eredmények
web_grid_address = URL
web_grid_unjudged = Nincs értékelve
web_grid_cell_allowed = { $url } engedélyezett { $crawler } számára
web_grid_cell_blocked = { $url } tiltott { $crawler } számára
web_grid_cell_unjudged = { $url } nincs értékelve { $crawler } esetében

web_csv_remark = megjegyzés
web_csv_allowed = engedélyezett
web_csv_blocked = tiltott
web_csv_unjudged = nincs értékelve
web_csv_other_site = Ezek az eredmények a következő webhely fájlján alapulnak: { $site }.

web_reason = Indoklás
web_reason_close = Indoklás bezárása
web_reason_allowed = [Engedélyezett] *{ $crawler }* számára.
web_reason_blocked = [Tiltott] *{ $crawler }* számára.
web_reason_show_line = Ugrás: { $line }. sor
web_reason_no_rules = A fájlban nincs szabály erre a robotra.
web_reason_for_everyone = A mindenkinek szóló szabályokat (`*`) követi, mert nincsenek saját szabályai.
web_reason_own_rules = Csak az erre a névre szóló szabályokat követi: `{ $name }`.
web_reason_match = Illeszkedik ({ $line }. sor): `{ $rule }`.
web_reason_allowed_elsewhere =
    { $profile ->
        [google] Ahogy a Google értelmezi a fájlt, az URL engedélyezett.
        [bing] Ahogy a Bing értelmezi a fájlt, az URL engedélyezett.
        [yandex] Ahogy a Yandex értelmezi a fájlt, az URL engedélyezett.
        [legacy] Ahogy egy régebbi robot értelmezi a fájlt, az URL engedélyezett.
       *[rfc9309] Ahogy egy szabványkövető robot értelmezi a fájlt, az URL engedélyezett.
    }
web_reason_blocked_elsewhere =
    { $profile ->
        [google] Ahogy a Google értelmezi a fájlt, az URL tiltott.
        [bing] Ahogy a Bing értelmezi a fájlt, az URL tiltott.
        [yandex] Ahogy a Yandex értelmezi a fájlt, az URL tiltott.
        [legacy] Ahogy egy régebbi robot értelmezi a fájlt, az URL tiltott.
       *[rfc9309] Ahogy egy szabványkövető robot értelmezi a fájlt, az URL tiltott.
    }

web_crawlers_title = Ki járhatja be a webhelyet
web_crawlers_lead = A kapcsoló az egész webhelyet letiltja számukra.
web_crawlers_find = Robot keresése
web_crawlers_find_example = GPTBot vagy OpenAI
web_crawlers_none_found = A kapu nem ismer ilyen robotot. A Teszt lapon bármilyen nevet kipróbálhat.
web_crawlers_count = { $number } robot
web_crawlers_shut_out = { $total } közül { $number } kizárva
web_crawlers_left_out = További { $number } nem jelenik meg. Keressen rá egy névre.
web_crawlers_unnamed = Bármely robot, amelyet a fájl nem nevez meg
web_crawlers_retired = már nem használják
web_crawlers_disobeys = lehet, hogy nem tartja be
web_crawlers_partly_blocked = Részben tiltva
web_crawlers_undecided = Eldöntetlen
web_crawlers_block = Tiltás
web_crawlers_block_whom = Tiltás: { $who }

web_purpose_search = Keresőmotorok
web_purpose_search_summary = Megjelenítik az oldalait a keresési találatok között.
web_purpose_ai_training = AI-tanítás
web_purpose_ai_training_summary = Szöveget gyűjtenek AI-modellek tanításához.
web_purpose_ai_search = AI-keresés
web_purpose_ai_search_summary = Olyan oldalakat keresnek, amelyekre az AI-válaszok hivatkozhatnak.
web_purpose_ai_user = AI-asszisztensek
web_purpose_ai_user_summary = Akkor nyitnak meg egy oldalt, amikor valaki kéri.
web_purpose_seo = SEO-eszközök
web_purpose_seo_summary = Linkeket térképeznek fel marketingeszközökhöz.
web_purpose_ads = Hirdetések
web_purpose_ads_summary = Azokat az oldalakat ellenőrzik, amelyeken hirdetés van, vagy amelyekre hirdetés vezet.
web_purpose_social = Linkelőnézetek
web_purpose_social_summary = Elkészítik a megosztott link kártyáját.
web_purpose_archive = Archívumok
web_purpose_archive_summary = Másolatokat őriznek a webről.
web_purpose_other = Egyéb eszközök
web_purpose_other_summary = Figyelőszolgáltatások, hírcsatorna-olvasók és mások.
web_purpose_unknown = Ismeretlen robotok
web_purpose_unknown_summary = Amelyekről a kapu nem tud semmit.

web_pages_title = Oldalak ellenőrzése
web_pages_lead = Egyetlen ottfelejtett noindex miatt is kimarad egy oldal a keresésből, még tökéletes robots.txt mellett is.
web_pages_without_server = A böngészőben futó kapu nem olvashatja be a webhelyét. Ha a HTTP-fejléceket is ellenőrizné, vagy az összes oldalt egyszerre, telepítse a kapu programot, és futtassa a `kapu serve` parancsot.
web_pages_question = Indexelhető ez az oldal?
web_pages_will_paste = Beillesztem az oldal forráskódját
web_pages_use_draft = A piszkozatom alapján, nem az éles fájl alapján
web_pages_source = Az oldal forráskódja
web_pages_source_hint = Nyissa meg az oldalt, kattintson rá a jobb egérgombbal, és válassza az „Oldal forrásának megtekintése” (View page source) lehetőséget. Jelölje ki az egészet, másolja ki, és illessze be ide. Ez számítógépen a legkönnyebb.
web_pages_check = Oldal ellenőrzése

web_audit_title = Az egész webhely auditja
web_audit_lead = A kapu úgy követi a linkjeit és a webhelytérképeit, ahogy a Google tenné, és jelentést ír.
web_audit_site = Auditálandó webhely
web_audit_limit = Legfeljebb
web_audit_size = { $number } oldal
web_audit_start = Audit indítása
web_audit_stop = Leállítás
web_audit_open_report = Jelentés megnyitása
web_audit_pages_read = Beolvasott oldalak
web_audit_progress = Eddig { $number } oldal került elő, ebből { $read } van beolvasva.

web_publish_title = Tegye fel a fájlt a webhelyére
web_publish_lead = A kapu nem tudja módosítani a webhelyét. Ezek a lépések körülbelül öt percig tartanak.
web_publish_example = Ez a példafájl nem az Ön webhelyéhez készült. [Kezdje a saját fájljával].
web_publish_see_changes = Nézze meg, mi változik
web_publish_take = Töltse le vagy másolja ki a fájlt
web_publish_put = Tegye a helyére
web_publish_check = Ellenőrizze, hogy élesben van-e
web_publish_see_in_google = Nézze meg, mit lát a Google
web_publish_unchanged = Nem módosított semmit, ezért nincs mit közzétenni.
web_publish_compared_with_no_file = Olyan webhelyhez képest, amelynek nincs robots.txt fájlja:
web_publish_compared_with_file = Ehhez képest: { $name } (betöltve: { $time }):
web_publish_may_have_file = Lehet, hogy a webhelyének már van fájlja: a WordPress, a Blogger és a Shopify is készít egyet. Ez a fájl annak a helyére lép, ezért előbb hasonlítsa össze őket.
web_publish_compare_with_live = Összevetés a webhelyem jelenlegi fájljával
web_publish_see_overview = Ugrás az áttekintésre
web_publish_compare = Összevetés
web_publish_download = robots.txt letöltése
web_publish_copy = Szöveg másolása
web_publish_backup = Hogy vissza tudjon állni, [mentsen biztonsági másolatot a régi fájlról.]

web_step_copy = Másolja ki a fájlt.
web_step_download = Töltse le a fájlt. A neve pontosan `robots.txt` kell, hogy legyen, ezért nevezze át, ha a böngészője számot tett hozzá.

web_step_blogger_settings = A Bloggerben nyissa meg a *Beállítások* (Settings) menüt, és görgessen a *Crawlers and indexing* részhez.
web_step_blogger_enable = Kapcsolja be az *Enable custom robots.txt* beállítást.
web_step_blogger_paste = Válassza a *Custom robots.txt* lehetőséget, illessze be a fájlt az ott lévő szöveg helyére, és mentse.
web_step_blogger_back = Ha vissza szeretne térni a Blogger saját fájljához, kapcsolja ki a beállítást.

web_step_yoast_open = Nyissa meg ezt: *Yoast SEO* › *Eszközök* (Tools) › *File editor*. Ha látja a *Create robots.txt file* gombot, válassza azt.
web_step_yoast_paste = Illessze be a fájlt a robots.txt mezőben lévő szöveg helyére. A .htaccess mezőhöz ne nyúljon.
web_step_yoast_save = Válassza a *Save changes to robots.txt* gombot.
web_step_yoast_no_editor = Ha nincs *File editor*, akkor a tárhelyszolgáltatója kikapcsolta. Kövesse a „WordPress bővítmény nélkül” lépéseit.
web_step_yoast_drops_codes = A fájljában olyan kódok vannak, mint a `%C3`. Előfordulhat, hogy a Yoast szerkesztője kihagyja őket, és akkor egy szabály más oldalakat tiltana. Kövesse a „WordPress bővítmény nélkül” lépéseit.

web_step_rank_math_open = Nyissa meg ezt: *Rank Math SEO* › *General Settings* › *Edit robots.txt*. Ha nincs ilyen, kapcsolja a Rank Mathet *Advanced Mode* módba.
web_step_rank_math_paste = Illessze be a fájlt az ott lévő szöveg helyére, és válassza a *Save Changes* gombot.
web_step_rank_math_locked = Ha a mező zárolva van, a webhelyén van egy valódi fájl, és az érvényesül. Kövesse a „WordPress bővítmény nélkül” lépéseit.
web_step_rank_math_discourage = A WordPressben a *Beállítások* (Settings) › *Olvasás* (Reading) alatt győződjön meg róla, hogy a *Discourage search engines from indexing this site* nincs bejelölve. Amíg be van jelölve, a Rank Math nem használja az Ön szövegét.

web_step_wordpress_open = Nyissa meg a tárhelye fájlkezelőjét vagy egy FTP-programot.
web_step_wordpress_folder = Lépjen a webhely legfelső mappájába. Általában ebben van a `wp-content`, és gyakran `public_html` a neve.
web_step_wordpress_upload = Töltse fel oda a fájlt.
web_step_wordpress_no_file = Ha nem lát ott robots.txt fájlt, az rendben van: a WordPress menet közben állít elő egyet. Az Öné ennek a helyére lép, és a bővítmények ezután már nem tudnak hozzáírni.
web_step_wordpress_discourage = A WordPressben a *Beállítások* (Settings) › *Olvasás* (Reading) alatt győződjön meg róla, hogy a *Discourage search engines from indexing this site* nincs bejelölve.

web_step_shopify_open = Nyissa meg az *Online Store* részt. A közzétett témája menüjében válassza az *Edit code* lehetőséget.
web_step_shopify_template = Nyissa meg a `robots.txt.liquid` fájlt a templates mappában. Ha nincs ilyen, adjon hozzá egy *robots* típusú sablont.
web_step_shopify_add = Tartsa meg a Shopify saját kódját, és csak az új szabályait adja hozzá, mindegyiket a hozzá tartozó `User-agent` sor alá. Ezután mentse.
web_step_shopify_whole_file = A teljes fájlt is beillesztheti annak a kódnak a helyére. A Shopify ezt nem javasolja, mert akkor a Shopify szabályai többé nem frissülnek.
web_step_shopify_back = Ha vissza szeretne térni a Shopify saját fájljához, törölje a sablont.

web_step_panel_open = Nyissa meg a tárhelyén a *Fájlkezelő* (File Manager) eszközt.
web_step_panel_folder = Lépjen a webhely legfelső mappájába: ez a cPanelben és a Hostingernél általában a `public_html`, a Pleskben pedig a `httpdocs`.
web_step_panel_upload = Töltse fel oda a fájlt, a régi helyére.
web_step_panel_several_sites = Ha a fiókjában több webhely van, mindegyiknek saját mappája van.

web_step_static_folder = Tegye oda, ahonnan a fájlok változatlanul másolódnak át: Astro, Vite és Next.js esetén a `public`, Hugo esetén a `static`, Jekyll esetén a legfelső mappába.
web_step_static_deploy = Állítsa elő (build), majd tegye közzé a webhelyet.
web_step_static_top_only = A robotok csak a domain vagy az aldomain gyökerében lévő fájlt olvassák. Ha a fájl mappában van, mint a `you.github.io/project/robots.txt`, nincs hatása.

web_live_check = Éles fájl ellenőrzése
web_live_on_other_site = A piszkozata fent van itt: { $checked }. Ez a fájl azonban { $host } számára készült, ezért azt is ellenőrizze.
web_live_result = *{ $host }:* { $headline }
web_live_done = Kész, tovább az éles fájllal
web_live_cause_cache = Lehet, hogy egy gyorsítótárban még a régi fájl van. Ürítse a webhelye és a CDN-je gyorsítótárát, és próbálja újra.
web_live_cause_place = Lehet, hogy a fájl rossz mappában van, vagy nem `robots.txt` a neve.
web_live_cause_plugin = Lehet, hogy egy bővítmény saját sorokat ad hozzá. Ezt a Cloudflare is megteheti, a biztonsági beállításai „Bot traffic” részében.
web_live_still_to_change = Amit a piszkozata még megváltoztatna:

web_console_optional = A Google általában egy napon belül újra beolvassa a fájlt, ezért ez a lépés nem kötelező.
web_console_report = A Search Console-ban válassza ki a webhelyét, nyissa meg a *Beállítások* (Settings) menüt, majd a *robots.txt* jelentést.
web_console_version = Válassza ki a fájlt, hogy lássa, melyik változat van meg a Google-nál.
web_console_recrawl = Ha az még a régi, nyissa meg a fájl melletti menüt, és válassza a *Request a recrawl* lehetőséget.
web_console_open = Search Console megnyitása
