### kapu in Indonesian. This is a model-made translation, which no native speaker has checked.
###
### Each section is a file of `en`, whose comments say what the variables hold.
### docs/languages.md has the glossary and the rules.

## common.ftl

language_name = Bahasa Indonesia

list_more = { $number } lainnya

count_findings = { $number } temuan

one_second = 1 detik
some_seconds = { $number } detik

about = { $subject }: { $what }
with_advice = { $what }; { $advice }
two_sentences = { $first } { $second }

severity_name =
    { $severity ->
        [error] kesalahan
        [warning] peringatan
       *[note] catatan
    }
label_help = saran

hint_lists_all = { $what }; { $flag } menampilkan semuanya
hint_for_a_table = { $what }; jika ini tabel, gunakan { $flag }
hint_see = { $what } (lihat { $flag })
hint_opens_it = { $what }; { $flag } membukanya
hint_shows_why = { $command } menunjukkan alasannya; { $what }
hint_what_is_lost = { $command } menunjukkan apa yang hilang
hint_convert = konversikan dengan { $command }
hint_see_findings = lihat apa yang ditemukan { $command }
hint_fix = { $flag } dapat memperbaiki { $number } temuan.
hint_both_fixes = { $safe_flag } dapat memperbaiki { $safe_number } temuan, dan { $unsafe_flag } dapat memperbaiki { $unsafe_number } temuan lagi.
hint_format = { $file } akan berubah; untuk menerapkannya, ganti { $check_flag } dengan { $write_flag }

error_empty_agent = ada nama agen yang kosong; sebutkan nama crawler, atau `*` untuk crawler yang tidak disebut dalam file
error_agent_list = agen { $name } tampak seperti daftar; sebutkan crawler satu per satu
error_purpose_for_agent = { $name } adalah kategori keperluan; sebutkan salah satu crawler-nya, misalnya { $example }
error_no_agents = tidak ada agen yang disebutkan; sebutkan setidaknya satu, atau hilangkan daftarnya untuk membandingkan bagi semua agen
error_not_a_url = { $text } bukan URL; berikan jalur yang diawali /, atau URL http(s) lengkap
error_no_site = { $url } tidak menyebutkan situsnya; berikan URL http(s) lengkap
error_invalid_url = { $url } bukan URL yang valid: { $cause }
error_agents_without_edit = agen sudah disebutkan, tetapi tidak ada jalur atau jeda yang diberikan untuknya
error_opened_and_closed = hal yang sama diizinkan sekaligus diblokir; pilih salah satu
error_open_and_staging = preset open dan staging saling bertentangan; pilih salah satu
error_shop_pages_without_shop = ada halaman keranjang, checkout, atau akun yang diberikan, tetapi hanya preset shop yang memblokir halaman semacam itu
error_not_text = { $file } bukan teks; simpan sebagai teks biasa
error_oversize = { $file } melebihi 512.000 byte yang dibaca crawler; persingkat isinya
error_not_utf8 = { $file }:{ $line }: baris ini bukan UTF-8; simpan file sebagai UTF-8
error_no_expectations = { $file } tidak berisi ekspektasi; tambahkan tabel [[expect]]
error_unknown_operation = tidak ada operasi bernama { $name }
error_malformed_request = permintaan tidak sesuai dengan yang dibutuhkan operasi ini: { $cause }
error_binary_page = halaman ini bukan teks; dekompresi dulu, atau untuk file seperti PDF, berikan header-nya saja
error_answer_too_large = jawabannya akan lebih besar dari { $mebibytes } MiB; kurangi jumlah crawler yang ditanyakan sekaligus
error_too_many_checks = Uji paling banyak { $urls } URL dan { $agents } crawler sekaligus.
error_too_many_values = Berikan paling banyak { $max } nilai untuk tiap jenis.
error_value_too_long = Ada URL atau nama yang lebih panjang dari { $max } byte.

config_syntax = { $cause }
config_too_large = file terlalu besar: isinya lebih dari { $number } kunci, nilai, dan tanda; pecah menjadi beberapa file
config_unknown_profile = profil yang tersedia adalah { $profiles }
config_unknown_severity = seharusnya error, warning, atau note
config_not_a_url = URL harus diawali /, http://, atau https://
config_not_a_pattern = pola harus diawali / atau *
config_pattern_for_robots_txt = pola tidak mencakup /robots.txt itu sendiri, jadi ini tidak menguji apa pun
config_empty_table = tabel ini tidak menguji apa pun; tabel memerlukan agent, serta allow, allow-all, block, atau block-all

## audit.ftl

audit_obstacle_rule = baris { $line } di robots.txt ({ $rule })
audit_obstacle_unreachable = robots.txt yang tidak dapat dijangkau

audit_http_status = HTTP { $status }
audit_system_error = { $cause }
audit_endless_redirects = pengalihannya tidak berujung
audit_file_not_fetched = tidak dapat diambil: { $cause }
audit_start_page_not_fetched = tidak dapat mengambil { $url }: { $cause }
audit_no_page_read = tidak ada halaman yang dapat dibaca: { $url } { $cause }

audit_cause_indexable = dapat diindeks
audit_cause_blocked = diblokir oleh { $obstacle }
audit_cause_outside = berada di luar folder
audit_cause_proxied = berasal dari server atau fungsi, sesuai salah satu baris di `_redirects`
audit_cause_local_failure = tidak dapat dibaca karena masalah di komputer ini
audit_cause_not_reached = belum dibaca saat audit berhenti
audit_cause_challenge = merespons dengan tes anti-bot
audit_cause_denied = merespons kapu dengan HTTP { $status }
audit_cause_no_answer = tidak merespons ({ $cause })
audit_cause_no_location = merespons dengan HTTP { $status } tanpa URL tujuan
audit_cause_status = merespons dengan HTTP { $status }
audit_cause_endless_redirects = dialihkan tanpa henti
audit_cause_redirect =
    { $means ->
        [refresh] dialihkan dengan meta refresh ke { $url }
        [script] dialihkan dengan skrip ke { $url }
       *[status] dialihkan dengan HTTP { $status } ke { $url }
    }
audit_cause_noindex = memiliki { $statement }
audit_cause_noindex_by_script = mendapat { $statement } dari skrip
audit_cause_error_page = merupakan halaman yang ditampilkan host untuk URL yang tidak ada
audit_cause_no_content = tidak memiliki konten
audit_cause_like_made_up_url = menampilkan teks yang sama dengan URL yang tidak ada
audit_cause_canonical = menunjuk { $url } sebagai URL kanonisnya

audit_gist_no_answer = tidak ada respons
audit_gist_challenge = tes anti-bot
audit_gist_redirect = pengalihan ke { $url }
audit_gist_noindex = halaman dengan noindex
audit_gist_canonical = halaman dengan URL kanonis { $url }
audit_gist_page = halaman yang dapat diindeks
audit_gist_file_allows = file yang mengizinkan { $path }
audit_gist_file_blocks = file yang memblokir { $path }

audit_verdict_closed = { $agent } tidak dapat mengindeks satu pun halaman yang ditemukan kapu.
audit_verdict_errors = Situs ini memiliki kesalahan yang memengaruhi kemunculannya di hasil pencarian.
audit_verdict_undecided = Bagian situs ini yang dapat dibaca kapu terlalu sedikit untuk menilainya.
audit_verdict_warnings = Situs ini memiliki masalah yang kemungkinan besar merugikannya di hasil pencarian.
audit_verdict_sound = kapu tidak menemukan kesalahan maupun peringatan di situs ini.
audit_verdict_sound_in_part = kapu tidak menemukan kesalahan maupun peringatan di bagian situs ini yang dibacanya.
audit_verdict_sound_by_chosen_rules = Pemeriksaan yang dipilih tidak menemukan kesalahan maupun peringatan.
audit_verdict_staging_closed = { $agent } tidak dapat mengindeks satu pun halaman situs staging ini, dan memang seharusnya begitu.
audit_verdict_page_indexable = { $agent } dapat mengindeks { $url }.
audit_verdict_page_has_faults = { $agent } dapat mengindeks { $url }, tetapi ada masalah yang perlu diperbaiki.
audit_verdict_page_text_lost = { $agent } dapat mengindeks { $url }, tetapi tidak melihat { $percent }% teksnya.
audit_verdict_page_in_doubt = kapu tidak dapat memeriksa { $url } secara lengkap, jadi tidak dapat memastikan apakah halaman itu dapat diindeks.
audit_verdict_page_unknown = kapu tidak dapat menilai { $url }: halaman ini { $cause }.
audit_verdict_page_blocked = { $agent } tidak dapat membaca { $url }: halaman ini { $cause }.
audit_verdict_page_kept_out = { $agent } kemungkinan besar tidak akan mengindeks { $url }: halaman ini { $cause }.
audit_indexable_share = { $agent } dapat mengindeks { $number } dari { $total } URL yang ditemukan kapu.
audit_partial = Audit ini hanya mencakup sebagian.

audit_doubt_stopped = Audit tidak dapat diselesaikan, jadi situs ini tidak dapat dinyatakan lolos.
audit_doubt_no_rules = Semua pemeriksaan dinonaktifkan, jadi audit tidak dapat menyatakan situs ini lolos.
audit_doubt_start_redirects = Halaman awal dialihkan ke { $url }, yang tidak diaudit. Audit alamat itu sebagai gantinya.
audit_doubt_blank =
    { $blank ->
        [shell] Halaman awal tidak berisi teks maupun link sebelum skripnya dijalankan, jadi kapu tidak melihat apa pun dari situs ini.
        [after-scripts] Halaman awal tidak berisi teks maupun link, bahkan setelah skripnya dijalankan.
       *[no-bytes] Halaman awal kosong: server tidak mengirim apa pun.
    }
audit_doubt_start_not_html = kapu tidak menemukan link untuk diikuti, karena halaman awal tidak dikirim sebagai HTML.
audit_doubt_start_blocked = Halaman awal { $cause }, jadi crawler tidak dapat mengikuti link di dalamnya.
audit_doubt_start_unread = Halaman awal { $cause }, jadi link di dalamnya tidak diikuti.
audit_doubt_unjudged = kapu tidak dapat menilai { $number } dari { $total } halaman; jumlah itu terlalu banyak untuk menyatakan situs ini lolos.

audit_note_page_limit = Audit berhenti setelah { $number } halaman; masih ada halaman lain. Link dan URL kanonis yang mengarah ke halaman lain itu tidak diperiksa.
audit_note_alternate_limit = Dari URL yang disebut halaman ini, hanya { $number } yang dibaca.
audit_note_blocked_pages = { $number } halaman yang diblokir tidak dibaca, jadi kapu tidak dapat memastikan apakah ada noindex di sana.
audit_note_unjudged =
    { $number ->
        [1] { $number } halaman tidak dapat dinilai: { $url } { $cause }.
       *[other] { $number } halaman tidak dapat dinilai. Misalnya, { $url } { $cause }.
    }
audit_note_pages_outside =
    { $number ->
        [1] { $url } berada di luar folder, dan tidak diperiksa.
       *[other] { $number } URL di host ini berada di luar folder, dan tidak diperiksa. Salah satunya { $url }.
    }
audit_note_pages_cut =
    { $number ->
        [1] Hanya { $mebibytes } MiB pertama dari { $url } yang dibaca.
       *[other] Pada { $number } halaman, hanya { $mebibytes } MiB pertama yang dibaca. Salah satunya { $url }.
    }
audit_note_canonicals_elsewhere =
    { $number ->
        [1] { $url } menunjuk URL kanonis di situs lain, dan URL kanonis itu tidak diambil.
       *[other] { $number } halaman menunjuk URL kanonis di situs lain, dan URL kanonis itu tidak diambil. Salah satu halamannya { $url }.
    }
audit_note_blank_pages =
    { $number ->
        [1] kapu tidak melihat teks maupun link di { $url }.
       *[other] kapu tidak melihat teks maupun link di { $number } halaman, misalnya { $url }.
    } { $blank ->
        [shell] Skrip mungkin menambahkannya.
        [bare] Mesin pencari mungkin tidak menyertakan halaman seperti itu.
        [after-scripts] Saat skrip dijalankan pun tidak ada yang muncul.
       *[no-bytes] Server tidak mengirim apa pun, dan mesin pencari tidak menyertakan halaman kosong.
    }
audit_note_start_not_html = Tidak ada tag atau link yang dibaca di { $url }. Jika itu halaman web, header Content-Type-nya harus `text/html`.
audit_note_overlong_links = Link yang lebih panjang dari { $bytes } byte tidak diikuti. Salah satunya ada di { $url }.
audit_note_too_many_urls = Ada halaman yang menyebut terlalu banyak URL, jadi hanya yang pertama yang diikuti. Salah satunya adalah { $url }.
audit_note_links_to_twin = Sebagian link menyebut situs ini dengan skema atau `www.` yang berbeda. Link itu tidak diperiksa.
audit_note_cloudflare_links = Link di bawah /cdn-cgi/ tidak diperiksa, karena folder itu milik Cloudflare.
audit_note_files_elsewhere = Sebagian halaman memuat file dari host atau skema lain. kapu tidak memeriksa apakah robots.txt di sana memblokir file itu.
audit_note_alternates_elsewhere = Sebagian entri hreflang menunjuk situs lain. Situs itu tidak diambil, jadi link baliknya tidak diperiksa.
audit_note_scripts_not_run = Skrip tidak dijalankan, jadi noindex, URL kanonis, atau link yang ditambahkan skrip tidak terlihat.
audit_note_not_rendered =
    { $number ->
        [1] { $url } tidak dapat dirender, jadi hanya HTML-nya yang dinilai: { $cause }.
       *[other] { $number } halaman tidak dapat dirender, jadi hanya HTML-nya yang dinilai. Salah satunya { $url }: { $cause }.
    }
audit_note_rendered_without_files =
    { $number ->
        [1] { $url } dirender tanpa sebagian skrip, CSS, atau datanya.
       *[other] { $number } halaman dirender tanpa sebagian skrip, CSS, atau datanya, misalnya { $url }.
    } kapu tidak mengirim permintaan POST, dan tidak dapat memuat file yang gagal diambil atau berada di luar folder.
audit_note_interrupted = Audit dihentikan sebelum selesai.
audit_note_server_stays_busy = kapu berhenti karena server terus merespons bahwa sedang sibuk.
audit_note_more_failures = { $number } lainnya tidak dapat dibaca karena hal yang sama.
audit_note_slowed_down = kapu mengurangi kecepatan karena server sibuk atau responsnya melambat.
audit_note_not_asked_as_crawler = Tidak ada permintaan yang memakai User-Agent milik crawler itu, jadi kapu tidak dapat memastikan apakah server memperlakukannya berbeda.
audit_note_made_up_url_blocked = Crawler tidak diizinkan mengambil URL rekaan, jadi kapu tidak dapat memastikan apakah halaman yang tidak ada menghasilkan 404.
audit_note_made_up_url_unanswered = URL rekaan tidak mendapat respons yang jelas, jadi kapu tidak dapat memastikan apakah halaman yang tidak ada menghasilkan 404.
audit_note_made_up_url_noindex = URL rekaan menghasilkan halaman dengan noindex, jadi link rusak tampak seperti link ke halaman semacam itu.
audit_note_endless_links = Sebagian link tidak diikuti, karena mengarah ke halaman yang sama dengan URL yang selalu baru.
audit_note_origin_limit = Hanya { $number } host lain yang dimintai robots.txt-nya, jadi file di host selebihnya tidak dinilai.
audit_note_stylesheet_limit = Hanya { $number } stylesheet yang diperiksa untuk mencari font yang diblokir.
audit_note_stylesheets_unread = Stylesheet berikut dialihkan atau gagal diambil, jadi tidak diperiksa untuk mencari file yang diblokir: { $urls }.
audit_note_finding_limit = Hanya { $number } temuan pertama dari { $rule } yang ditampilkan.
audit_note_rules_off = Pemeriksaan berikut dinonaktifkan: { $rules }.
audit_note_baseline_origin = Audit acuan dibuat untuk { $origin }, jadi URL-nya dibandingkan menurut jalurnya.
audit_note_baseline_view = Audit acuan dibuat untuk crawler lain, atau hanya salah satu dari kedua audit yang dibuat untuk situs staging. Jadi tidak ada temuan yang dihitung sudah diperbaiki.
audit_note_sitemap_unanswered = kapu tidak dapat memastikan apakah { $url } adalah peta situs: { $cause }.
audit_note_robots_outside = { $url } tidak ada di dalam folder, jadi kapu menganggap semua halaman diizinkan.
audit_note_entries_elsewhere = { $number } entri peta situs tidak berada di situs ini, dan tidak diperiksa.
audit_note_no_sitemap = Peta situs tidak ditemukan, jadi halaman yang tidak dituju link mana pun mungkin terlewat.
audit_note_sitemaps_outside = Peta situs berikut berada di luar folder, dan tidak dibaca: { $sitemaps }.

audit_note_folder = Ini sebuah folder, jadi hanya `_headers` dan `_redirects` yang menunjukkan apa yang akan ditambahkan host-nya.
audit_note_base_guessed = kapu menganggap folder ini disajikan di { $url }.
audit_note_unfollowed_links = Yang berikut ini dilewati, karena merupakan link ke lokasi di luar situs: { $links }.
audit_note_error_pages_unread = Yang berikut ini tampak seperti halaman “tidak ditemukan”, dan tidak dibaca: { $files }.
audit_note_host_files_unread = kapu tidak membaca pengalihan dan header di { $files }.
audit_lines = baris { $lines }
audit_note_host_lines_unread = kapu tidak dapat membaca { $lines } di `{ $file }`.
audit_note_conditional_redirects = kapu melewati { $lines } di `_redirects`, yang hasilnya bergantung pada kueri, negara, bahasa, atau cookie.
audit_note_shadowed_redirects = Ada file untuk URL yang akan dialihkan oleh { $lines } di `_redirects`. kapu menyajikan file itu, seperti Netlify; Cloudflare Pages akan mengalihkannya.

audit_standing =
    { $standing ->
        [indexable] dapat diindeks
        [canonicalised] punya URL kanonis lain
        [soft-404] soft 404
        [noindex] noindex
        [redirect] dialihkan
        [error] rusak
        [blocked] diblokir
       *[unread] tidak dibaca
    }
audit_standing_count = { $number } { $standing }
audit_standing_meaning =
    { $standing ->
        [indexable] tidak ada yang menghalanginya muncul di hasil pencarian
        [canonicalised] menunjuk URL lain untuk diindeks sebagai gantinya
        [soft-404] menampilkan “tidak ditemukan”, tetapi merespons dengan 200
        [noindex] meminta agar tidak muncul di hasil pencarian
        [redirect] mengarah ke URL lain
        [error] tidak ada, atau servernya bermasalah
        [blocked] robots.txt melarang crawler masuk
       *[unread] kapu tidak berhasil melihatnya
    }

audit_question =
    { $question ->
        [fetch] ambil
        [index] indeks
        [follow] ikuti
        [render] render
       *[also] juga
    }
audit_answer_yes = ya
audit_answer_no = tidak
audit_answer_unknown = ?
audit_reason_allowed = robots.txt mengizinkannya; { $outcome }
audit_reason_blocked = diblokir oleh { $obstacle }
audit_reason_it = halaman ini { $cause }
audit_reason_only_url = teksnya tidak masuk hasil pencarian, tetapi URL-nya masih dapat muncul di sana
audit_reason_not_forbidden = tidak ada tag atau header yang melarangnya
audit_reason_statement = { $statement }
audit_reason_text_lost = { $percent }% teksnya hilang tanpa file yang diblokir
audit_reason_assets = { $blocked } dari { $total } aset diblokir

audit_count_urls = { $number } URL
audit_baseline_summary = Sejak audit acuan: { $new } baru, { $mended } sudah diperbaiki, dan { $known } masih ada.
audit_baseline_unchecked = { $number } temuan dari audit acuan tidak dapat diperiksa ulang.

audit_text_page_heading = { $url } untuk { $agent }
audit_text_summary = { $findings } di { $pages } halaman, sebagaimana dilihat { $agent }: { $standings }.
audit_text_more_findings = … dan { $number } lainnya; format lain menampilkan semuanya
audit_text_help_label = saran:
audit_text_from = dari { $urls }
audit_text_also = juga { $urls }
audit_text_mended_label = sudah diperbaiki
audit_hint_owner_can_pass = Pemilik situs dapat menggunakan { $flag }.
audit_hint_pass = Untuk mengubahnya, gunakan { $flag }.
audit_hint_other_user_agent = periksa alamatnya, atau coba { $flag } lain
audit_hint_slow_pace = menunggu { $seconds } detik di antara permintaan, sesuai Crawl-delay; pemilik situs dapat menggunakan { $flag }
audit_progress = { $read } dari { $found } halaman; Ctrl-C melaporkan hasil sejauh ini
audit_csv_incomplete_help = jangan anggap daftar ini memuat semua masalah

audit_html_title = Audit perayapan
audit_html_page_title = Pemeriksaan halaman
audit_html_subtitle = { $url }, sebagaimana dilihat { $agent }
audit_html_first_heading = Lakukan ini dulu
html_contents_label = Daftar isi
audit_html_standings_heading = Yang terjadi pada setiap URL
audit_html_findings_heading = Temuan
audit_html_new_findings_heading = Temuan baru
audit_html_known_heading = Sudah diketahui dari audit acuan
audit_html_mended_heading = Sudah diperbaiki sejak audit acuan
audit_html_no_findings = Tidak ada.
audit_html_notes_heading = Yang tidak dapat dilihat kapu
audit_html_see_notes = Lihat apa yang tidak dapat diperiksa kapu
audit_html_pages_heading = Halaman
audit_html_answers_heading = Yang boleh dilakukan crawler
audit_html_assets_heading = File yang dibutuhkan halaman
audit_html_screenshots_heading = Yang dilihat masing-masing
audit_html_visitor = Pengunjung, dengan semua file
audit_html_crawler = { $agent }, tanpa file yang diblokir robots.txt
audit_html_column_url = URL
audit_html_column_standing = Status
audit_html_column_cause = Alasan
audit_html_column_linked_from = Link dari
audit_html_column_verdict = Hasil
audit_html_asset_allowed = diizinkan
audit_html_asset_unknown = tidak diperiksa
audit_html_in_sitemap = ada di peta situs
audit_html_from = Dicapai dari
audit_html_also = Juga terjadi di
audit_html_source = Sumber
audit_html_filter_label = Filter temuan dan halaman
audit_html_filter_placeholder = Filter semuanya, misalnya: noindex /shop
audit_html_export_findings = Temuan sebagai CSV
audit_html_export_pages = Halaman sebagai CSV
audit_html_show_more = Tampilkan lebih banyak
audit_html_matches = Temuan yang cocok: { $findings }. Halaman yang cocok: { $pages }.
audit_html_and_more = dan { $number } lainnya
audit_html_needs_script = Daftar yang panjang hanya ditampilkan bagian awalnya, karena skrip tidak aktif di sini. Buka file ini di browser untuk melihat, memfilter, dan mencetak seluruhnya.

html_footer = Dibuat dengan kapu { $version } pada { $date }
html_help_label = Yang perlu dilakukan:
html_help = { $help }.
html_filter_label = Filter tabel
html_filter_placeholder = Filter, misalnya: diblokir /shop

reference_lint_heading = Pemeriksaan lint
reference_audit_heading = Temuan audit
reference_off_by_default = { $summary } (nonaktif secara default)
reference_audit_traits = { $severity }; ditemukan lewat audit
reference_wrong = Salah
reference_better = Lebih baik
reference_lists_all = { $what }, dan { $command } menampilkan semuanya

## audit_rules.ftl

audit_lint_finding = baris { $line }: { $what }

audit_listed_but = { $sitemap } mencantumkan URL ini, tetapi URL ini { $cause }
audit_move_into_head_help = pindahkan ke awal `<head>`, sebelum apa pun yang seharusnya berada di body

hidden_noindex_summary = Ada noindex yang tidak dapat dilihat crawler
hidden_noindex_explanation = Crawler tidak mengambil halaman yang diblokir robots.txt, jadi tidak pernah membaca noindex di halaman itu. Akibatnya, URL-nya masih dapat muncul di hasil pencarian. Agar halaman tidak muncul di hasil pencarian, izinkan halaman itu di robots.txt dan biarkan noindex tetap terpasang. Audit hanya menemukan hal ini jika diminta membaca halaman yang diblokir juga.
hidden_noindex_message = crawler tidak pernah melihat { $statement }, karena halaman ini diblokir oleh { $obstacle }; URL-nya dapat tetap ada di hasil pencarian
hidden_noindex_help = izinkan halaman ini agar noindex-nya terbaca

unreachable_file_summary = robots.txt tidak dapat diambil
unreachable_file_explanation = Permintaan untuk /robots.txt mendapat HTTP 429, kesalahan server, atau tidak direspons. Menurut standar, crawler harus menjauhi seluruh situs jika terjadi kesalahan server atau tidak ada respons, dan Google berhenti merayapi selama 12 jam pertama. Atur server agar mengirim file ini dengan HTTP 200. Jika Anda tidak menginginkan aturan apa pun, buat server merespons dengan HTTP 404.
unreachable_file_message = robots.txt tidak dapat diambil ({ $cause }), dan Google berhenti merayapi situs selama hal itu berlangsung
unreachable_file_help = atur agar responsnya 200, atau 404 jika tidak ada aturan

misplaced_file_summary = robots.txt berada di tempat yang salah
misplaced_file_explanation = Crawler hanya meminta /robots.txt, dengan huruf kecil, di root host. Situs ini tidak memiliki file di sana, tetapi memilikinya di dalam folder atau dengan nama yang berhuruf besar. Tidak ada crawler yang membaca file itu, jadi aturannya tidak memblokir apa pun. Pindahkan ke /robots.txt, dan tulis jalur di dalamnya mulai dari root host.
misplaced_file_message = tidak ada crawler yang mencari di sini, dan situs ini tidak memiliki /robots.txt, jadi aturan ini tidak berpengaruh
misplaced_file_help = pindahkan ke /robots.txt, dengan huruf kecil, di root host

staging_open_summary = Situs staging terbuka bagi mesin pencari
staging_open_explanation = Audit diberi tahu bahwa situs ini tidak boleh muncul di hasil pencarian, tetapi crawler diizinkan mengambil dan mengindeks setidaknya satu halamannya. Wajibkan kata sandi untuk seluruh situs, atau kirim `X-Robots-Tag: noindex` bersama setiap halaman. `Disallow: /` kurang ampuh, karena URL yang diblokir masih dapat muncul di hasil pencarian.
staging_open_message = ini situs staging, tetapi crawler diizinkan mengambil dan mengindeksnya
staging_open_help = wajibkan kata sandi, atau kirim `X-Robots-Tag: noindex` untuk setiap halaman

broken_sitemap_summary = Peta situs bermasalah
broken_sitemap_explanation = Peta situs memberi tahu mesin pencari halaman apa saja yang ada, dan mesin pencari tidak dapat mengetahui halaman di bagian yang tidak dapat dibacanya. Ini tergolong kesalahan jika peta situs diblokir, tidak dapat diambil, atau tidak dapat dibaca sampai akhir. Ini tergolong peringatan jika file dapat dibaca tetapi melanggar protokol peta situs, misalnya karena namespace yang salah, tanggal yang tidak berformat W3C, atau lebih dari 50.000 entri. Perbaiki hal yang disebut dalam pesan. Jika Anda tidak memerlukan peta situs itu, hapus dari robots.txt atau dari indeks peta situs yang menyebutnya.
broken_sitemap_blocked = crawler tidak dapat membacanya, karena diblokir oleh { $obstacle }
broken_sitemap_blocked_help = izinkan peta situs ini di robots.txt, atau pindahkan ke folder yang tidak diblokir
broken_sitemap_help = perbaiki peta situs ini, atau jangan cantumkan lagi jika Anda tidak memerlukannya

blocked_in_sitemap_summary = Halaman yang diblokir tercantum di peta situs
blocked_in_sitemap_explanation = Peta situs meminta crawler mengambil suatu halaman, tetapi robots.txt memblokir halaman itu atau halaman tujuan pengalihannya. Crawler mematuhi robots.txt, jadi tidak membacanya. Jika halaman itu perlu muncul di hasil pencarian, izinkan. Jika tidak, hapus dari peta situs.
blocked_in_sitemap_message = { $sitemap } meminta crawler mengambil halaman ini, tetapi halaman ini diblokir oleh { $obstacle }
blocked_in_sitemap_help = hapus dari peta situs, atau izinkan halaman ini
blocked_in_sitemap_redirect = halaman ini tercantum di peta situs, tetapi dialihkan ke { $target }, yang diblokir oleh { $obstacle }
blocked_in_sitemap_redirect_help = hapus dari peta situs

noindex_in_sitemap_summary = Halaman dengan noindex tercantum di peta situs
noindex_in_sitemap_explanation = Peta situs mencantumkan halaman yang ingin Anda munculkan di hasil pencarian, tetapi halaman itu, atau halaman tujuan pengalihannya, memiliki noindex atau tanggal `unavailable_after` yang sudah lewat. Halaman seperti itu tidak muncul di hasil pencarian. Jika halaman itu perlu ditemukan, hapus perintahnya. Jika tidak, hapus halaman itu dari peta situs.
noindex_in_sitemap_message = peta situs meminta halaman ini diindeks, tetapi halaman ini memiliki { $statement }
noindex_in_sitemap_help = hapus dari peta situs, atau hapus noindex-nya
noindex_in_sitemap_redirect = halaman ini tercantum di peta situs, tetapi dialihkan ke { $target }, yang memiliki noindex
noindex_in_sitemap_redirect_help = hapus dari peta situs

garbled_directive_summary = Perintah yang tidak dapat dibaca crawler
garbled_directive_explanation = Tag meta robots atau header X-Robots-Tag berisi sesuatu yang mirip perintah, padahal bukan: kata seperti `no-index`, atau tanggal atau angka yang tidak dapat dibaca. Itu tidak berpengaruh apa pun, jadi halaman yang ingin Anda sembunyikan dapat muncul di hasil pencarian. Perbaiki ejaan atau nilainya.
garbled_directive_message = { $text } bukan kata yang dikenal crawler, jadi tidak berpengaruh
garbled_directive_help = tulis seperti `noindex`, `max-snippet:20`, atau `unavailable_after: 2030-01-31`

blocked_asset_summary = File yang dibutuhkan halaman diblokir
blocked_asset_explanation = Crawler diizinkan mengambil suatu halaman, tetapi robots.txt memblokir stylesheet, skrip, gambar, font, atau file lain yang dibutuhkan halaman itu. Akibatnya, crawler yang merender halaman tidak melihat apa yang dilihat pengunjung. Izinkan file itu di robots.txt milik host yang menyajikannya. Untuk gambar atau font, ini hanya catatan. Bagi crawler pembuat pratinjau link, seperti Twitterbot, gambar yang disebut di `og:image` atau `twitter:image` juga diperhitungkan.
blocked_asset_message =
    { $kind ->
        [stylesheet] stylesheet ini dibutuhkan { $page }, tetapi diblokir oleh { $obstacle }
        [script] skrip ini dibutuhkan { $page }, tetapi diblokir oleh { $obstacle }
        [font] font ini dibutuhkan { $page }, tetapi diblokir oleh { $obstacle }
        [data] URL ini diambil { $page } dengan skrip, tetapi diblokir oleh { $obstacle }
        [preview-image] gambar ini dipakai { $page } untuk pratinjau link, tetapi diblokir oleh { $obstacle }
       *[image] gambar ini dibutuhkan { $page }, tetapi diblokir oleh { $obstacle }
    }
blocked_asset_help = jika memengaruhi apa yang ditampilkan halaman, izinkan file yang satu ini agar crawler melihat halaman seperti yang dilihat pengunjung
blocked_asset_preview_help = izinkan gambar ini; jika tidak, link ke halaman itu tampil tanpa gambar saat dibagikan

conflicting_directives_summary = Perintah yang saling bertentangan
conflicting_directives_explanation = Satu tag atau header di suatu halaman mengizinkan hal yang dilarang oleh tag atau header lain, misalnya `index` bersama `noindex`. Google mematuhi yang lebih ketat, tetapi Yandex mematuhi tag meta yang mengizinkan. Akibatnya, halaman dapat muncul di satu mesin pencari dan tidak di mesin pencari lainnya. Hapus yang tidak Anda maksudkan. Tag meta yang mengizinkan semua crawler, bersama tag yang lebih ketat untuk salah satu crawler, tidak dilaporkan.
conflicting_directives_message = { $permission } bertentangan dengan { $prohibition }: Google mematuhi yang lebih ketat, tetapi Yandex mematuhi tag meta yang mengizinkan
conflicting_directives_help = hapus yang tidak Anda maksudkan

missing_comma_summary = Perintah tanpa koma
missing_comma_explanation = Perintah dalam satu tag atau header harus dipisahkan dengan koma. Di sini, dua di antaranya hanya dipisahkan spasi. kapu mematuhi keduanya, tetapi tidak ada mesin pencari yang menjamin hal yang sama. Beri koma di antara keduanya.
missing_comma_message = hanya ada spasi sebelum { $directive }, dan crawler mungkin tidak memahaminya
missing_comma_help = beri koma di antara perintah

wrong_content_type_summary = robots.txt tidak disajikan sebagai teks biasa
wrong_content_type_explanation = Menurut standar, robots.txt disajikan sebagai `text/plain`, tetapi server mengirim jenis lain, atau tidak menyebut jenisnya. Google tetap membaca file itu, tetapi crawler yang lebih ketat mungkin tidak. Atur server agar mengirim file itu sebagai teks biasa dalam UTF-8.
wrong_content_type_message = robots.txt disajikan sebagai { $content_type }, padahal sebagian crawler hanya membaca teks biasa
wrong_content_type_missing = robots.txt disajikan tanpa Content-Type, padahal sebagian crawler hanya membaca teks biasa
wrong_content_type_help = sajikan sebagai text/plain; charset=utf-8

origin_without_file_summary = Alamat lain situs ini tidak memiliki robots.txt
origin_without_file_explanation = Sebuah robots.txt berlaku untuk satu origin: satu skema, host, dan port. Situs ini merujuk ke subdomain, atau ke host-nya sendiri dengan skema atau port lain, dan origin itu tidak memiliki robots.txt. Crawler boleh mengambil semua yang ada di sana, apa pun isi file utama. Buatkan file tersendiri untuk origin itu, atau alihkan ke origin utama.
origin_without_file_message = situs ini merujuk ke { $origin }, yang tidak memiliki robots.txt, jadi aturan Anda tidak berlaku di sana
origin_without_file_help = buatkan file tersendiri untuknya, atau alihkan ke alamat utama

blocked_but_linked_summary = Link ke halaman yang diblokir
blocked_but_linked_explanation = Suatu halaman memuat link ke halaman lain yang diblokir robots.txt. Crawler tidak mengambil halaman yang diblokir itu, tetapi mengetahui URL-nya dari link tersebut, dan URL itu dapat muncul di hasil pencarian tanpa teks halamannya. Untuk halaman keranjang atau login, ini sering kali tidak merugikan. Jika URL itu tidak boleh muncul di hasil pencarian, izinkan halamannya dan beri noindex.
blocked_but_linked_message = halaman ini diblokir oleh { $obstacle }, tetapi mendapat link dari { $page }, jadi dapat muncul di hasil pencarian tanpa teksnya
blocked_but_linked_help = jika itu menjadi masalah, izinkan halaman ini dan beri noindex

dead_in_sitemap_summary = Peta situs mencantumkan halaman yang tidak ada atau gagal dimuat
dead_in_sitemap_explanation = Peta situs mencantumkan halaman yang merespons dengan kesalahan HTTP, seperti 404 atau 500, atau yang dialihkan ke halaman semacam itu. Crawler diarahkan ke sana dan tidak menemukan apa pun untuk dibaca. Jika halaman itu sudah tidak ada, hapus dari peta situs. Jika seharusnya ada, perbaiki. Ini tergolong peringatan jika sebagian besar halaman yang tercantum mati.
dead_in_sitemap_message = halaman ini tercantum di peta situs, tetapi merespons dengan HTTP { $status }
dead_in_sitemap_redirect = halaman ini tercantum di peta situs, tetapi dialihkan ke { $target }, yang merespons dengan HTTP { $status }
dead_in_sitemap_help = perbaiki halaman ini, atau hapus dari peta situs jika memang sudah tidak ada

obsolete_directive_summary = Perintah usang
obsolete_directive_explanation = `noodp`, `noydir`, dan `nositelinkssearchbox` dulu mengatur fitur mesin pencari yang kini sudah dihentikan. Ketiganya tidak merugikan, dan boleh Anda hapus.
obsolete_directive_message = { $statement } sudah tidak berpengaruh
obsolete_directive_help = hapus saja

site_noindex_summary = Situs meminta agar tidak muncul di hasil pencarian
site_noindex_explanation = Halaman awal, atau lebih dari separuh seluruh halaman, memiliki noindex. Mesin pencari mengeluarkan halaman seperti itu dari hasil pencarian. Ini sering tertinggal saat situs dipindahkan dari staging ke alamat aslinya. Di WordPress, buka Pengaturan (Settings), lalu Membaca (Reading), dan hapus centang “Halangi mesin pencari untuk mengindeks situs ini” (Discourage search engines from indexing this site). Di platform lain, periksa template dan header yang ditambahkan server atau hosting. Ini hanya peringatan jika halaman awal baik-baik saja dan peta situs tidak mencantumkan satu pun halaman itu, karena hal itu mungkin disengaja. Jika peta situs juga mencantumkan cukup banyak bagian situs, ini tergolong catatan.
site_noindex_start = halaman awal { $cause }, jadi tidak muncul di hasil pencarian
site_noindex_all = { $number } dari { $total } halaman tidak muncul di hasil pencarian, termasuk halaman awal, yang { $cause }
site_noindex_most = { $number } dari { $total } halaman tidak muncul di hasil pencarian; halaman ini { $cause }
site_noindex_help = jika situs ini perlu ditemukan, hapus noindex-nya; di WordPress, hapus centang “Halangi mesin pencari” (Discourage search engines) di Pengaturan (Settings), Membaca (Reading)
site_noindex_unlisted_help = pastikan Anda memang ingin menyembunyikan semua halaman ini, dan hapus noindex dari halaman yang perlu ditemukan

site_nofollow_summary = Situs meminta crawler agar tidak mengikuti link-nya
site_nofollow_explanation = Tag robots atau header X-Robots-Tag berisi `nofollow` di lebih dari separuh halaman yang dapat diindeks, atau di halaman awal situs yang memiliki halaman yang tidak tercantum di peta situs mana pun. Itu berlaku untuk setiap link di halaman, termasuk link ke halaman Anda sendiri. Jadi crawler mungkin tidak pernah menemukan bagian lain situs. Ini dapat tertinggal jika hanya `noindex` yang dihapus dari `noindex, nofollow`. Untuk menandai satu link, pasang `rel="nofollow"` pada link itu.
site_nofollow_most = { $number } dari { $total } halaman yang dapat diindeks memiliki nofollow dan memuat link internal, jadi crawler mungkin tidak menemukan halaman tujuan link itu
site_nofollow_start = halaman awal memiliki nofollow, jadi crawler mungkin tidak menemukan halaman yang dituju dari sana
site_nofollow_help = jika halaman tujuan link itu perlu ditemukan, hapus `nofollow` dari tag robots atau header X-Robots-Tag

server_error_summary = Halaman yang gagal disajikan server
server_error_explanation = Server merespons dengan kesalahan seperti HTTP 500, atau sama sekali tidak merespons. Akibatnya, Google merayapi seluruh situs lebih lambat, dan lama-kelamaan mengeluarkan halaman itu dari hasil pencarian. Penyebabnya terlihat di log kesalahan server. kapu mencoba tiga kali jika mendapat HTTP 503 atau koneksi terputus, jadi gangguan singkat tidak dilaporkan.
server_error_message = halaman ini { $cause }
server_error_help = cari penyebabnya di log kesalahan server; halaman yang terus gagal akan hilang dari hasil pencarian
server_error_no_answer_help = periksa apakah halaman ini terbuka di browser, dan berapa lama waktunya

access_denied_summary = Halaman yang menolak kapu
access_denied_explanation = Server merespons dengan HTTP 401, 403, atau 429, atau mengirim tes anti-bot sebagai ganti halaman. kapu tidak dapat mengetahui isi halaman ini. Jika mesin pencari mendapat respons yang sama, halaman ini tidak diindeks. Namun, banyak firewall membolehkan crawler asli masuk berdasarkan alamatnya, dan halaman khusus anggota memang sengaja ditutup. Alat Inspeksi URL (URL Inspection) di Google Search Console menunjukkan apa yang diterima Google.
access_denied_message = halaman ini { $cause }, jadi tidak dinilai
access_denied_help = jika halaman ini perlu muncul di hasil pencarian, pastikan Google menerimanya dengan Inspeksi URL (URL Inspection) di Search Console, dan izinkan kapu melewati firewall Anda
access_denied_slow_down_help = audit lagi situs ini dengan jeda yang lebih lama di antara permintaan

agent_treated_differently_summary = Server memperlakukan crawler secara berbeda
agent_treated_differently_explanation = kapu meminta halaman awal dan robots.txt dengan namanya sendiri dan dengan User-Agent crawler, dan dua kali mendapat respons yang berbeda. Firewall yang mengenal alamat crawler memang sepantasnya menolak kapu sebagai crawler palsu, jadi penolakan itu mungkin tidak merugikan. Namun, aturan yang hanya melihat nama juga mengenai crawler asli, dan situs yang diretas sering kali hanya mengalihkan crawler. Alat Inspeksi URL (URL Inspection) di Google Search Console menunjukkan apa yang sebenarnya diterima Google.
agent_treated_differently_message = hasil permintaan sebagai { $agent }: { $for_crawler }; sedangkan hasil permintaan kapu sendiri: { $for_kapu }
agent_treated_differently_help = mungkin firewall hanya memeriksa alamat crawler, dan itu tidak merugikan; lihat apa yang diterima crawler asli di log akses Anda atau dengan Inspeksi URL (URL Inspection) di Search Console
agent_treated_differently_served_help = cari plugin atau aturan server yang bekerja berdasarkan nama crawler; jika Anda tidak pernah menambahkannya, situs ini mungkin diretas
agent_treated_differently_kapu_help = izinkan kapu melewati firewall Anda, lalu audit lagi, karena kapu tidak melihat apa yang dilihat crawler

broken_link_summary = Link ke halaman yang tidak ada
broken_link_explanation = Link atau pengalihan di dalam situs mengarah ke URL yang merespons dengan HTTP 404, 410, atau kesalahan serupa. Pengunjung dan crawler tidak menemukan apa pun di sana. Temuan ini menyebut URL yang tidak ada, sedangkan yang perlu diperbaiki adalah halaman yang mengarah ke sana. Jika halamannya sudah pindah, pengalihan ke URL barunya memperbaiki semua link sekaligus.
broken_link_message = situs ini memuat link ke URL ini, tetapi URL ini merespons dengan HTTP { $status }
broken_link_help = perbaiki atau hapus link itu di halaman yang memuatnya, atau alihkan URL ini ke halaman yang benar
broken_link_absent_folder = situs ini memuat link ke { $number } URL di bawah { $url }, tetapi folder ini tidak berisi apa pun di sana
broken_link_absent_folder_help = perbaiki atau hapus link itu, kecuali jika ada proyek lain yang disajikan di { $url }; audit pada situs yang sudah online akan memastikannya
broken_link_redirect = { $url } dialihkan ke URL ini, tetapi URL ini merespons dengan HTTP { $status }
broken_link_redirect_help = arahkan pengalihan itu ke halaman yang ada
broken_link_start = halaman awal merespons dengan HTTP { $status }
broken_link_start_help = periksa alamatnya, atau buatkan beranda untuk situs ini

bad_canonical_summary = URL kanonis yang tidak berfungsi
bad_canonical_explanation = URL kanonis memberi tahu mesin pencari URL mana yang perlu diindeks untuk suatu halaman. Ini tergolong kesalahan jika URL itu mati, diblokir, atau memiliki noindex, karena halaman dan URL itu bisa jadi sama-sama tidak diindeks, atau jika sebagian besar halaman menunjuk beranda. Ini tergolong peringatan jika URL itu dialihkan atau menunjuk URL kanonis lain lagi, atau jika sebagian besar halaman menunjuk satu halaman yang sama selain beranda. Ini juga tergolong peringatan jika mesin pencari tidak dapat memakai URL kanonis itu: saat halaman memiliki dua URL kanonis yang berbeda, saat tagnya memiliki atribut seperti `media`, atau saat letaknya di luar `<head>`. Elemen yang seharusnya berada di body, seperti `<div>` atau `<img>`, mengakhiri head lebih awal.
bad_canonical_message = URL kanonisnya adalah { $url }, yang { $cause }
bad_canonical_help = jadikan URL halaman ini sendiri sebagai URL kanonisnya, atau URL lain yang dapat diindeks
bad_canonical_final_help = jadikan { $url } sebagai URL kanonis
bad_canonical_leads_back = URL kanonisnya adalah { $url }, yang dialihkan kembali ke halaman ini
bad_canonical_leads_back_help = gunakan URL yang disajikan server tanpa pengalihan sebagai URL kanonis; sering kali cukup lewat setelan garis miring di akhir URL
bad_canonical_two = halaman ini memiliki dua URL kanonis, { $first } dan { $second }, jadi mesin pencari mungkin mengabaikan keduanya
bad_canonical_two_help = sisakan satu; sering kali tema dan plugin sama-sama menulis URL kanonis sendiri
bad_canonical_outside_head = URL kanonisnya terletak setelah { $ending }, yang mengakhiri head, jadi Google mengabaikannya
bad_canonical_with_attribute = tag URL kanonisnya memiliki atribut { $attribute }, jadi Google mengabaikannya
bad_canonical_with_attribute_help = gunakan hanya `rel` dan `href` pada tag itu
bad_canonical_no_url = URL kanonisnya, { $text }, bukan alamat web
bad_canonical_no_url_help = tulis URL lengkap halaman ini, diawali https://
bad_canonical_unreachable = URL kanonisnya adalah { $url }, di host yang tidak dapat dijangkau crawler mana pun
bad_canonical_twin = URL kanonisnya adalah { $url }, yang berbeda dari situs ini pada skema atau `www.`-nya
bad_canonical_start_elsewhere = halaman awal meminta mesin pencari mengindeks { $url } sebagai gantinya
bad_canonical_one_for_all = { $number } dari { $total } halaman menunjuk { $url } sebagai URL kanonisnya, yang berarti meminta mesin pencari mengeluarkan halaman-halaman itu dari hasil pencarian
bad_canonical_one_for_all_help = atur template agar setiap halaman memakai URL-nya sendiri sebagai URL kanonis

foreign_canonical_summary = Halaman menunjuk situs lain sebagai URL kanonisnya
foreign_canonical_explanation = Lebih dari separuh halaman menunjuk URL di host lain, atau dengan skema lain, sebagai URL kanonisnya. Itu berarti meminta mesin pencari mengindeks situs lain tersebut, bukan situs ini. Ini sering tertinggal setelah situs diluncurkan dari staging, atau dipindahkan ke https. Perbaiki alamat situs di setelan atau build-nya. Jika situs ini memang salinan, audit situs yang satunya.
foreign_canonical_message = { $number } dari { $total } halaman meminta mesin pencari mengindeks situs lain sebagai gantinya; halaman ini menunjuk { $url }
foreign_canonical_help = jika { $origin } adalah situs yang sebenarnya, tetapkan alamat itu di setelan atau build situs

bad_hreflang_summary = Versi bahasa yang tidak dapat dihubungkan Google
bad_hreflang_explanation = Entri hreflang memberi tahu Google halaman mana yang perlu ditampilkan kepada pembaca tiap bahasa. Entri itu dapat diletakkan di head, di header `Link`, atau di peta situs. Google mengabaikan entri yang tanpa URL lengkap, yang kodenya bukan kode bahasa seperti `de` atau `en-GB`, atau yang berada di luar head. Halaman yang ditunjuknya harus dapat diindeks, dan harus menunjuk balik ke halaman ini.
bad_hreflang_outside_head = ada entri hreflang yang terletak setelah { $ending }, yang mengakhiri head, jadi Google mengabaikannya
bad_hreflang_relative = ada entri hreflang yang menunjuk { $text }, padahal Google memerlukan URL lengkap
bad_hreflang_relative_help = tulis setiap URL secara lengkap, diawali https://
bad_hreflang_code = { $language } bukan kode hreflang yang didukung Google
bad_hreflang_code_help = tulis kode bahasa dua huruf, boleh ditambah tanda hubung dan kode negara, seperti `de` atau `en-GB`
bad_hreflang_twice = kode hreflang { $language } menunjuk dua URL yang berbeda
bad_hreflang_twice_help = sisakan satu URL untuk setiap kode
bad_hreflang_target = ada entri hreflang yang menunjuk { $url }, yang { $cause }
bad_hreflang_target_help = cantumkan URL yang dapat diindeks untuk versi itu, atau hapus entrinya
bad_hreflang_spelling_help = samakan penulisan URL di entri dengan yang dipakai server; sering kali cukup lewat setelan garis miring di akhir URL
bad_hreflang_no_return = ada entri hreflang yang menunjuk { $url }, yang tidak menunjuk balik ke halaman ini, jadi Google mengabaikan entri itu
bad_hreflang_no_return_help = beri entri yang sama pada semua versi halaman: tiap versi menunjuk dirinya sendiri dan versi lainnya

redirect_chain_summary = Pengalihan yang berbelit atau tidak pernah sampai
redirect_chain_explanation = Suatu URL dialihkan ke URL lain yang dialihkan lagi, atau ke URL yang diblokir robots.txt. Setiap lompatan menyita waktu pengunjung dan crawler. Meta refresh dihitung sebagai satu lompatan. Ini tergolong kesalahan jika pengalihan terus berputar atau lebih dari sepuluh lompatan, karena Google lalu berhenti mengikutinya.
redirect_chain_message = perlu { $number } pengalihan untuk sampai ke { $url }
redirect_chain_help = alihkan langsung ke URL terakhir, dan arahkan link ke URL itu
redirect_chain_blocked = URL ini dialihkan ke { $url }, yang diblokir oleh { $obstacle }
redirect_chain_blocked_help = jika halaman itu perlu ditemukan, izinkan
redirect_chain_loop = pengalihannya kembali ke { $url }, jadi tidak ada yang pernah sampai ke halaman mana pun
redirect_chain_too_long = perlu lebih dari { $number } pengalihan, dan setelah itu Google berhenti mengikutinya
redirect_chain_endless_help = cari aturan pengalihan yang saling membatalkan, dan arahkan URL ini langsung ke sebuah halaman

redirect_in_sitemap_summary = Pengalihan di peta situs
redirect_in_sitemap_explanation = Peta situs seharusnya mencantumkan URL yang ingin Anda munculkan di hasil pencarian, tetapi URL ini dialihkan ke URL lain. Mesin pencari mengindeks URL lain itu, dan mendapat sinyal yang bertentangan tentang mana yang Anda pilih. Sering kali yang kurang hanya garis miring di akhir URL. Cantumkan URL tujuan akhirnya.
redirect_in_sitemap_spelling_help = samakan penulisan URL di peta situs dengan yang dipakai server; sering kali cukup lewat setelan garis miring di akhir URL
redirect_in_sitemap_remove_help = jika halaman ini perlu ditemukan, hapus pengalihannya; jika tidak, hapus halaman ini dari peta situs
redirect_in_sitemap_help = cantumkan { $url } sebagai gantinya

canonicalised_in_sitemap_summary = Halaman di peta situs yang menunjuk URL kanonis lain
canonicalised_in_sitemap_explanation = Peta situs meminta mesin pencari mengindeks suatu URL, tetapi halaman di sana menunjuk URL lain sebagai URL kanonisnya. Keduanya bertentangan, dan biasanya URL kanonis yang menang. Jika URL kanonisnya benar, cantumkan URL itu. Jika tidak, perbaiki URL kanonisnya.
canonicalised_in_sitemap_spelling_help = samakan penulisan URL di peta situs dengan penulisan URL kanonis
canonicalised_in_sitemap_help = cantumkan URL kanonisnya sebagai pengganti, atau perbaiki URL kanonisnya jika halaman ini perlu ditemukan

missing_from_sitemap_summary = Halaman yang tidak tercantum di peta situs mana pun
missing_from_sitemap_explanation = Situs ini memiliki peta situs, tetapi peta itu tidak mencantumkan halaman yang mendapat link dan dapat diindeks. Crawler masih dapat menemukan halaman itu lewat link, meskipun mungkin lebih lambat. Untuk halaman lanjutan dari suatu daftar, ini tidak merugikan.
missing_from_sitemap_message = halaman ini mendapat link dan dapat diindeks, tetapi tidak tercantum di peta situs mana pun
missing_from_sitemap_help = tambahkan ke peta situs jika halaman ini penting untuk pencarian

orphan_page_summary = Halaman yang tidak dituju link mana pun
orphan_page_explanation = Peta situs mencantumkan suatu halaman, tetapi crawler yang mengikuti link di situs tidak pernah sampai ke sana. Pengunjung tidak dapat menemukannya, dan mesin pencari menganggapnya kurang penting. Link yang hanya ditambahkan oleh skrip ikut dihitung jika skrip dijalankan. Ini hanya dilaporkan jika seluruh situs dapat dibaca.
orphan_page_message = halaman ini tercantum di peta situs, tetapi tidak dituju oleh satu pun link yang diikuti crawler
orphan_page_island = halaman ini tercantum di peta situs, tetapi link ke sini hanya ada di halaman yang tidak dapat dicapai dari halaman awal
orphan_page_help = pasang link ke halaman ini dari halaman terkait, atau hapus dari peta situs jika sudah usang

soft_404_summary = Halaman yang tidak ada, tetapi merespons seolah-olah ada
soft_404_explanation = kapu meminta URL yang tidak mungkin ada, dan mendapat halaman dengan HTTP 200. Akibatnya, mesin pencari harus menebak URL mana di situs ini yang benar-benar ada, dan link rusak tidak ketahuan. Atur server agar merespons dengan HTTP 404 untuk halaman yang tidak ada. Situs yang dirender oleh skrip dapat menambahkan noindex sebagai gantinya. kapu juga melaporkan URL situs ini sendiri yang menampilkan teks yang sama dengan URL rekaan itu, serta halaman kesalahan seperti `404.html` yang tercantum di peta situs.
soft_404_made_up = URL ini rekaan, tetapi merespons dengan HTTP 200
soft_404_made_up_redirect = URL ini rekaan, tetapi dialihkan ke { $url }, yang merespons dengan HTTP 200
soft_404_made_up_help = atur server agar merespons dengan HTTP 404 untuk halaman yang tidak ada
soft_404_message = URL ini merespons dengan HTTP { $status }, tetapi { $cause }
soft_404_help = perbaiki atau hapus link ke URL ini, atau isi kontennya
soft_404_error_page_help = hapus dari peta situs
soft_404_shell_help = jika halaman ini dirender oleh skrip, audit lagi situs ini dengan menjalankan skripnya; crawler yang tidak menjalankan skrip melihat halaman kosong

rendered_differently_summary = Halaman yang berubah saat skripnya dijalankan
rendered_differently_explanation = Google menjalankan skrip halaman, tetapi tanpa file yang diblokir robots.txt, dan banyak crawler lain sama sekali tidak menjalankan skrip. Jadi noindex atau URL kanonis sebaiknya ada di HTML itu sendiri. Ini tergolong kesalahan jika skrip menghapus noindex, karena Google mungkin tidak pernah menjalankan skrip di halaman seperti itu, atau jika skrip menambahkan noindex ke halaman awal atau ke halaman yang tercantum di peta situs. Ini tergolong peringatan jika crawler tidak melihat 40% atau lebih dari teks yang dilihat pengunjung, dan tergolong kesalahan mulai 80%. Audit hanya menemukan hal ini jika diminta menjalankan skrip.
rendered_differently_noindex_removed = skrip menghapus noindex, tetapi Google mungkin tidak pernah menjalankan skrip di halaman yang memiliki noindex
rendered_differently_noindex_removed_help = jika halaman ini perlu ditemukan, hapus noindex dari HTML-nya
rendered_differently_noindex_added = skrip menambahkan { $statement }, jadi Google mengeluarkan halaman ini dari hasil pencarian
rendered_differently_noindex_added_help = jika halaman ini perlu ditemukan, cegah skrip menambahkannya; jika tidak, pasang noindex di HTML
rendered_differently_canonical_added = URL kanonis halaman ini, { $url }, hanya diberikan oleh skrip
rendered_differently_canonical_removed = skrip menghapus atau bertentangan dengan URL kanonis { $url }
rendered_differently_canonical_changed = skrip mengubah URL kanonis dari { $before } menjadi { $after }
rendered_differently_canonical_help = pasang URL kanonis yang benar di HTML, dan jangan biarkan skrip mengubahnya
rendered_differently_text = crawler tidak melihat { $percent }% teks yang dilihat pengunjung, karena tidak diizinkan mengambil { $files }
rendered_differently_text_help = izinkan file itu di robots.txt milik host-nya

## crawlers.ftl

purpose_name =
    { $purpose ->
        [search] pencarian
        [ai-training] pelatihan AI
        [ai-search] pencarian AI
        [ai-user] asisten AI
        [seo] alat SEO
        [ads] iklan
        [social] pratinjau link
        [archive] arsip web
       *[other] keperluan lain
    }

access_label =
    { $access ->
        [all] boleh masuk
        [some] diblokir sebagian
        [none] diblokir sepenuhnya
       *[undecided] tidak dapat dipastikan
    }

agents_column_crawler = crawler
agents_column_operator = operator
agents_column_profile = membaca seperti
agents_column_obeys = mematuhi
agents_column_basis = sumber
agents_column_notes = catatan
agents_claim =
    { $claim ->
        [yes] ya
        [no] tidak
       *[unstated] tidak dinyatakan
    }
agents_basis =
    { $basis ->
        [documented] terdokumentasi
        [reported] dilaporkan pihak lain
       *[unconfirmed] belum dipastikan
    }
agents_falls_back = jika tidak punya grup, mematuhi grup { $agent }
agents_ignores_star = mengabaikan grup *
agents_control_token = hanya mengatur penggunaan
agents_retired = tidak dipakai lagi
agents_uncatalogued = Tidak ada di katalog kapu
agents_purpose_heading = Untuk { $purpose }
agents_obedience =
    { $obedience ->
        [obeys] diklaim patuh
        [control-token] hanya mengatur penggunaan konten
        [may-not-obey] mungkin tidak patuh
        [retired] tidak dipakai lagi
       *[unknown] kepatuhan tidak diketahui
    }

agents_summary_catalogue = Berikut { $number } crawler yang dikenal kapu, dikelompokkan berdasarkan keperluan pengambilan halaman.
agents_summary_some = { $who } boleh merayapi sebagian situs ini.
agents_summary_totals = Dari { $number } crawler, { $totals }.
agents_summary_total = { $number } { $access }
agents_summary_may_not_obey = Di antara yang diblokir sepenuhnya, { $agents } mungkin tidak patuh.

agent_lookalike = kapu tidak mengenal crawler bernama { $name }, jadi jawaban ini berlaku untuk crawler yang tidak dikenal. Apakah maksud Anda { $crawlers }?
agent_like_a_purpose = { $name } dianggap sebagai nama satu crawler yang tidak dikenal. Apakah maksud Anda salah satu kategori keperluan ini: { $purposes }?

## diff.ftl

diff_same =
    { $agents ->
        [1] Sama: tidak ada URL yang berubah menjadi diizinkan atau diblokir untuk crawler ini.
       *[other] Sama: tidak ada URL yang berubah menjadi diizinkan atau diblokir untuk satu pun dari { $agents } crawler.
    }
diff_other_lines_change = Namun, ada baris lain yang berubah.
diff_undecided = Tidak dapat dipastikan: kedua file terlalu rumit untuk dibandingkan seluruhnya, dan sejauh ini tidak ditemukan perubahan. Coba dengan satu crawler, atau dengan perubahan yang lebih kecil.

diff_impact =
    { $impact ->
        [closed] Ini memblokir sepenuhnya { $who }.
        [mostly-closed] Ini memblokir sebagian besar situs untuk { $who }.
        [less] Ini memblokir lebih banyak URL untuk { $who }.
        [more] Ini mengizinkan lebih banyak URL untuk { $who }.
        [reopened] Ini mengizinkan sebagian situs untuk { $who }.
        [opened] Ini mengizinkan seluruh situs untuk { $who }.
       *[mixed] Ini memblokir sebagian URL dan mengizinkan sebagian lainnya untuk { $who }.
    }
diff_engine =
    { $crawler ->
        [Googlebot] Google Penelusuran
       *[Bingbot] Bing
    }
diff_other_crawlers = { $number } crawler lain
diff_crawlers_for_purpose = { $number } crawler untuk { $purpose } (misalnya { $example })
diff_crawlers = { $number } crawler (misalnya { $example })
diff_only_unknown_names = Yang berubah hanya aturan untuk nama yang tidak dipakai oleh crawler mana pun yang dikenal.
diff_incomplete = Kedua file terlalu rumit untuk dibandingkan seluruhnya, jadi mungkin masih ada perubahan lain, untuk crawler mana pun.

diff_google_not_affected = Google Penelusuran tidak terpengaruh.
diff_googlebot_not_affected = Googlebot tidak terpengaruh.
diff_google_only_sitemaps = Google Penelusuran boleh merayapi URL yang sama seperti sebelumnya, tetapi peta situs untuknya berubah.
diff_part_of_google_affected = Googlebot tidak terpengaruh, tetapi perubahan ini memengaruhi { $agents } milik Google.
diff_google_not_compared = Perbandingan ini tidak menunjukkan apa pun tentang Google Penelusuran.

diff_site_closed = Seluruh situs kini diblokir untuk { $agents }
diff_site_mostly_closed = Sebagian besar situs kini diblokir untuk { $agents }
diff_site_opened = Seluruh situs kini diizinkan untuk { $agents }
diff_site_reopened = Situs tidak lagi diblokir sepenuhnya untuk { $agents }
diff_for_agents = Untuk { $agents }

diff_now_allowed = kini diizinkan
diff_now_blocked = kini diblokir
diff_no_rule = tanpa aturan
diff_column_url = Contoh URL
diff_column_verdict = Kini
diff_column_before = Penentu sebelumnya
diff_column_after = Penentu sekarang
diff_more_changes = … dan { $number } perubahan lainnya
diff_more_sections = … dan { $number } kelompok crawler lainnya

diff_settings_title = Baris lain
diff_setting_added = { $directive }: { $added } ditambahkan
diff_setting_removed = { $directive }: { $removed } dihapus
diff_setting_replaced = { $directive }: { $removed } → { $added }
diff_setting_for_agents = { $what }, untuk { $agents }
diff_legacy_change = { $file }: crawler yang sangat sederhana atau lama kini mungkin memperlakukan { $url } secara berbeda, jika crawler itu memakai nama { $agent }

expect_url =
    { $verdict ->
        [allowed] { $url } seharusnya diizinkan untuk { $agent }
       *[blocked] { $url } seharusnya diblokir untuk { $agent }
    }
expect_pattern =
    { $verdict ->
        [allowed] semua yang cocok dengan { $pattern } seharusnya diizinkan untuk { $agent }
       *[blocked] semua yang cocok dengan { $pattern } seharusnya diblokir untuk { $agent }
    }
expect_counterexample =
    { $verdict ->
        [allowed] { $url } diizinkan ({ $cause })
       *[blocked] { $url } diblokir ({ $cause })
    }
expect_undecided = file ini terlalu rumit untuk memastikannya
expect_label_failed = gagal
expect_label_undecided = tidak pasti
expect_summary = { $file } memenuhi { $met } dari { $total } ekspektasi

init_heading = Hal yang harus selalu dipenuhi robots.txt. Perubahan yang melanggar salah satunya membuat pengujian gagal.
init_keys = allow dan block berisi daftar URL. allow-all dan block-all berisi daftar pola, yang dibuktikan untuk semua URL yang cocok.
init_wrote = { $file } sudah ditulis. Tambahkan URL yang paling penting bagi Anda.

## edit.ftl

refusal_the_file = file ini
refusal_not_robots_txt = { $file } adalah { $kind }, bukan robots.txt
refusal_utf16 = { $file } berformat UTF-16, sehingga Google tidak melihat aturan apa pun di dalamnya
refusal_too_large = { $file } lebih dari 512.000 byte, jadi perubahan apa pun menggeser titik tempat crawler berhenti membaca; persingkat secara manual
refusal_would_be_too_large = { $file } akan melebihi batas 512.000 byte yang dibaca crawler; persingkat dulu
refusal_unproved = { $file } tidak diubah, karena kapu tidak dapat memastikan bahwa artinya akan tetap sama. Di dalamnya ada terlalu banyak aturan dengan `*`, atau ada baris keliru yang dibaca berbeda-beda oleh mesin pencari
refusal_too_complex = { $file } tidak diubah, karena berisi terlalu banyak grup, atau aturan dengan beberapa `*`, sehingga kapu tidak dapat memeriksa perubahannya; edit secara manual
refusal_no_such_fix = { $file } tidak diubah, karena tidak ada perbaikan semacam itu di baris tersebut
refusal_edits_undo_each_other = { $file } tidak diubah, karena perubahan-perubahan ini saling membatalkan; lakukan satu per satu
refusal_would_look_like = { $file } tidak diubah, karena hasilnya akan tampak seperti { $kind }; rapikan dulu
refusal_would_also_open = { $file } tidak diubah, karena perubahan itu juga akan mengizinkan { $url } untuk { $crawler }
refusal_would_also_close = { $file } tidak diubah, karena perubahan itu juga akan memblokir { $url } untuk { $crawler }
refusal_would_also_change = { $file } tidak diubah, karena perubahan itu juga akan mengubah { $key } untuk { $crawlers }
refusal_still_let_in = { $file } tidak diubah, karena { $crawlers } akan tetap boleh masuk
refusal_still_shut_out = { $file } tidak diubah, karena { $crawlers } akan tetap diblokir sepenuhnya
refusal_setting_missed = { $file } tidak diubah, karena setelan itu tidak akan berlaku untuk { $crawlers }
refusal_would_stay_allowed = { $file } tidak diubah, karena { $url } akan tetap diizinkan untuk { $crawler }
refusal_would_stay_blocked = { $file } tidak diubah, karena { $url } akan tetap diblokir untuk { $crawler }
refusal_rule_decides_nothing = { $file } tidak diubah, karena aturan baru itu tidak akan berpengaruh: { $cause }
refusal_explained = { $refusal }. { $cause }

obstacle_misspelled_line = Sebagian mesin pencari membaca baris { $line } ({ $text }) dan sebagian lagi mengabaikannya, jadi grup yang mereka lihat berbeda. Perbaiki dulu baris itu.
obstacle_cut_name = Google membaca nama { $name } di baris { $line } sebagai { $start }, jadi keduanya tidak dapat dibedakan. Perbaiki atau hapus dulu baris itu.
obstacle_merged_groups = Baris { $line } ({ $text }) tidak memiliki aturan sendiri. Sebagian besar mesin pencari menerapkan aturan grup berikutnya padanya, tetapi Yandex tidak. Taruh dulu sebuah aturan di bawahnya: `Disallow:` kosong tidak memblokir apa pun.
obstacle_shared_group = Grup di baris { $line } juga berlaku untuk { $crawler }, dan kapu tidak menemukan cara mengubahnya hanya untuk crawler yang lain. Pisahkan dulu grup itu secara manual.
obstacle_same_name = Google membaca nama hanya sampai angka atau titik pertama, jadi nama ini akan dianggap sebagai { $crawler }. Periksa ejaan namanya.
obstacle_garbled_line = Baris { $line } berisi karakter yang tidak semestinya, jadi mesin pencari membacanya berbeda-beda. Perbaiki dulu baris itu.
obstacle_no_place = Mesin pencari berbeda-beda dalam menentukan awal grup di file ini, jadi tidak ada tempat bagi grup baru agar terbaca dengan benar untuk { $crawler }. Perbaiki dulu baris-baris pertama file ini.

edit_warning_no_such_crawler = tidak ada crawler yang dikenal dengan nama { $name }, jadi aturan untuk nama itu kemungkinan besar tidak berpengaruh. Apakah maksud Anda { $crawlers }?
edit_warning_unknown_crawler = kapu tidak mengenal { $crawlers }. Aturan hanya berlaku untuk crawler yang namanya persis sama, jadi periksa ejaannya
edit_warning_path = { $path } mungkin tidak bekerja seperti yang Anda inginkan: { $doubt }
edit_doubt_backslash = URL jarang berisi garis miring terbalik. Apakah maksud Anda { $path }?
edit_doubt_file_type = untuk semua file jenis ini, gunakan { $pattern }
edit_doubt_path_list = ini satu aturan. Jika maksud Anda beberapa jalur, berikan masing-masing secara terpisah
edit_title_no_such_crawler = Untuk { $names } (tidak ada crawler yang dikenal dengan nama ini)
edit_note_other_purpose = { $crawlers } juga { $purpose ->
        [search] dipakai untuk pencarian biasa
        [ai-search] dipakai untuk pencarian AI
        [ai-user] melayani orang yang meminta suatu halaman kepada asisten AI
        [seo] dipakai untuk analisis link dan situs
        [ads] dipakai untuk iklan
        [social] dipakai untuk pratinjau link
        [archive] dipakai untuk arsip web
       *[other] dipakai untuk keperluan lain
    }, jadi perubahan ini juga memengaruhi hal itu
edit_note_other_purpose_of_rule = { $note }; untuk mengecualikan satu crawler, sebutkan crawler lainnya satu per satu
edit_note_set_aside = baris yang digantikan oleh pemblokiran ini disimpan sebagai komentar, dan dikembalikan saat blokir dibuka
edit_note_mostly_closed_again = aturan dari sebelum pemblokiran berlaku kembali, dan aturan itu memblokir sebagian besar situs untuk { $crawlers }; buka blokir sekali lagi untuk mengizinkan seluruh situs
edit_note_merged_star = `User-agent: *` di baris { $line } tidak memiliki aturan sendiri, jadi sebagian besar crawler mematuhi aturan grup berikutnya; jika bukan itu maksudnya, taruh `Disallow:` kosong di bawahnya
edit_note_host_dropped = dari { $url }, hanya jalur { $path } yang dipakai, karena aturan berlaku untuk situs yang menyajikan file ini
edit_note_staging_prevails = preset staging memblokir seluruh situs, jadi preset lain tidak disertakan
edit_hint_spare = { $what }; untuk mengecualikan satu crawler, tambahkan { $flag } dan namanya
edit_hint_known_crawlers = { $what }; { $command } menampilkan nama-nama yang dikenal
edit_note_fallbacks = ini juga memengaruhi { $crawlers }, karena crawler tanpa grup sendiri mungkin mematuhi grup crawler lain
edit_note_setting_ignored = { $key } diabaikan oleh { $crawlers }
edit_note_setting_passed_over = sebagian crawler mengikuti grup crawler lain, dan hanya mendapat { $key } jika Anda menyebut namanya: { $crawlers }
edit_note_blocked_already = seluruh situs sudah diblokir untuk { $crawlers }. Jika nanti Anda membuka blokirnya, tambahkan lagi aturan ini
edit_note_block_not_written = hanya grup `*` yang memblokir { $crawlers }. Jika nanti Anda membuka blokir situs, ulangi pemblokiran ini
edit_note_own_group_stays_in = ini tidak memblokir { $crawlers } dari situs, karena crawler yang memiliki grup sendiri hanya mematuhi grup itu
edit_note_own_group_stays_out = ini tidak membuat { $crawlers } boleh masuk, karena crawler yang memiliki grup sendiri hanya mematuhi grup itu
edit_note_rule_not_written = hanya `Disallow: /` yang memblokir { $paths }. Jika nanti Anda membuka blokir situs, ulangi perubahan ini
edit_note_rule_skipped = { $url } diizinkan untuk { $crawlers }: { $number ->
        [1] { $rules } tidak berlaku untuk crawler tersebut. Tambahkan aturan itu untuknya jika seharusnya berlaku
       *[other] { $rules } tidak berlaku untuk crawler tersebut. Tambahkan untuknya setiap aturan yang seharusnya berlaku
    }
edit_note_stays_allowed = { $url } tetap diizinkan untuk { $crawler }, karena { $rule } lebih panjang
edit_note_stays_blocked = { $url } tetap diblokir untuk { $crawler }, karena { $rule } lebih panjang
edit_note_star_is_ignored = crawler yang mengabaikan `*`, misalnya { $crawlers }, hanya mendapat aturan ini jika Anda menyebut namanya
edit_note_star_stays_shut_out = crawler tanpa grup sendiri masih diblokir sepenuhnya
edit_note_disobedient = crawler berikut mungkin tidak mematuhi robots.txt, jadi blokir juga di server: { $crawlers }
edit_note_obedience_unknown = tidak diketahui apakah crawler berikut mematuhi robots.txt: { $crawlers }
edit_crawler_and_operator = { $crawler } ({ $operator })

invalid_value_rule_character = aturan tidak boleh berisi pemisah baris, karakter kontrol, atau `#`
invalid_value_rule_too_long = aturan yang lebih dari 2.000 karakter terlalu panjang bagi sebagian crawler
invalid_value_no_slash = jalur harus diawali `/`, seperti { $example }
invalid_value_file_type = jalur harus diawali `/`; untuk semua file jenis ini, gunakan { $pattern }
invalid_value_file_type_or_folder = jalur harus diawali `/`; untuk semua file jenis ini, gunakan { $pattern }, dan untuk folder, gunakan { $folder }
invalid_value_parameter = jalur harus diawali `/`; untuk semua URL dengan parameter ini, gunakan { $pattern }
invalid_value_path_list = itu tampak seperti beberapa jalur; berikan masing-masing secara terpisah
invalid_value_sitemap_list = itu tampak seperti daftar peta situs; berikan setiap URL secara terpisah
invalid_value_delay = berikan jumlah detik, misalnya 5 atau 0.5
invalid_value_signal = berikan search, ai-input, atau ai-train dengan nilai yes atau no, seperti ai-train=no
invalid_value_sitemap = berikan satu URL lengkap, misalnya https://example.com/sitemap.xml
invalid_value_site = berikan alamat satu situs, misalnya https://example.com
invalid_value_shop_page = berikan alamat halaman itu saja, misalnya /basket/; alamat yang Anda berikan akan memblokir halaman lain juga
invalid_value_word_for_everyone = untuk semua crawler yang tidak memiliki grup sendiri, gunakan '*'
invalid_value_misspelled_purpose = itu tampak seperti kategori keperluan; kategori yang tersedia adalah { $purposes }
invalid_value_no_such_crawler = tidak ada crawler yang dikenal dengan nama itu. Apakah maksud Anda { $crawlers }?
invalid_value_token = berikan nama satu crawler (huruf, angka, `-`, dan `_`), atau kategori keperluan

edit_comment_purpose =
    { $purpose ->
        [search] Crawler untuk pencarian
        [ai-training] Crawler untuk pelatihan AI
        [ai-search] Crawler untuk pencarian AI
        [ai-user] Crawler untuk asisten AI
        [seo] Crawler untuk alat SEO
        [ads] Crawler untuk iklan
        [social] Crawler untuk pratinjau link
        [archive] Crawler untuk arsip web
       *[other] Crawler untuk keperluan lain
    }

preset_comment_heading = Crawler hanya mematuhi grup yang menyebut namanya, atau jika tidak ada, grup *.
preset_comment_staging =
    Staging: tidak boleh dirayapi. Jangan salin file ini ke situs yang sudah tayang.
    robots.txt tidak menyembunyikan situs, juga tidak menghapusnya dari hasil pencarian.
    Untuk menyembunyikannya, wajibkan kata sandi. Untuk menghapusnya dari indeks,
    izinkan perayapan dan kirim header "X-Robots-Tag: noindex".
preset_comment_star_is_ignored = Crawler ini mengabaikan grup *
preset_comment_wordpress = WordPress: dasbor, kecuali yang dipanggil halaman publik
preset_comment_woocommerce = WooCommerce: upload privat, dan link yang mengisi keranjang
preset_comment_adsense = AdSense membaca setiap halaman untuk memilih iklannya
preset_comment_blogger = Blogger: halaman label dan pencarian, serta widget berbagi
preset_comment_cart = Keranjang, checkout, dan akun
preset_comment_search = Pencarian internal
preset_comment_filters = Salinan halaman yang difilter dan diurutkan

new_note_sitemap_assumed = platform Anda biasanya menaruh peta situsnya di { $url }. Buka alamat itu untuk memastikan, karena plugin SEO mungkin memakai alamat lain
new_note_folder_dropped = hanya { $site } yang dipakai, tanpa { $folder }. Jika seluruh situs ada di folder itu, tambahkan foldernya ke setiap aturan dan ke alamat peta situs
new_note_no_site = file ini tidak mencantumkan peta situs, karena alamat situs tidak diberikan
new_note_no_platform = file ini tidak mencantumkan peta situs, karena kapu tidak tahu letak peta situs pada situs jenis ini
new_note_english_paths = file ini memblokir { $paths }, tetapi toko Anda mungkin memakai nama lain
new_hint_give = { $what }; gunakan { $flags }

save_no_change = { $file } tidak perlu diubah
save_backup = isi sebelumnya ada di { $file }; jangan publikasikan file itu
save_new_file = { $file } sudah ditulis. File ini harus disajikan di /robots.txt.

question_yes = ya
question_no = tidak
question_other = lainnya

question_is_public = Apakah Anda ingin situs ini ditemukan mesin pencari?
question_platform = Situs dibuat dengan apa: wordpress, woocommerce, blogger, atau { $other }? [{ $other }]
question_is_shop = Apakah situs ini toko?
question_block_training = Blokir crawler pelatihan AI?
question_cart = Alamat halaman keranjangnya? [/cart]
question_checkout = Alamat halaman checkout-nya? [/checkout]
question_account = Alamat halaman akun pelanggannya? [/account]
question_site = Alamat situs, misalnya https://example.com? Ini untuk peta situs. [tidak ada]
question_sitemap = Alamat peta situsnya? [tidak ada]
question_save = Simpan sebagai robots.txt, bukan ditampilkan di layar?
question_retry_word = Ketik salah satu kata itu.
question_retry_yes_no = Ketik { $yes } atau { $no }.
question_unanswered = pertanyaan tidak dijawab, jadi tidak ada yang ditulis

## enforce.ftl

enforce_headline = Baris-baris ini merespons { $agents } dengan HTTP { $status } untuk setiap URL yang dilarang file. Bot yang memalsukan namanya tetap lolos.
enforce_headline_nobody = Baris-baris ini tidak menolak siapa pun.
enforce_count_crawlers = { $number } crawler lain

enforce_note_previews = link ke URL terlarang tidak akan memiliki pratinjau saat dibagikan, karena pratinjau itu diambil oleh { $agents }
enforce_note_ads = iklan di URL terlarang mungkin berkurang atau memburuk, karena halamannya dibaca oleh { $agents }
enforce_note_nginx = taruh baris-baris ini di blok http nginx, dan { $line } di blok server situs
enforce_note_apache = taruh baris-baris ini di .htaccess teratas situs, atau di virtual host-nya
enforce_note_apache_override = jika setelah itu seluruh situs merespons dengan 500, berarti hosting tidak mengizinkan `Require` di .htaccess. Hapus baris-baris itu, lalu buat ulang dengan status 429, yang tidak memerlukannya
enforce_note_caddy = taruh baris-baris ini di dalam blok situs di Caddyfile
enforce_note_test = setelah baris-baris ini terpasang, { $command } seharusnya menampilkan { $status }
enforce_note_test_no_answer = setelah baris-baris ini terpasang, { $command } seharusnya tidak mendapat respons

enforce_warning_nobody = tidak ada yang ditolak, karena file tidak melarang apa pun bagi crawler yang dicakup. Jika menurut Anda seharusnya ada larangan, periksa apakah ada kesalahan di file
enforce_warning_unrestricted = file tidak melarang apa pun bagi { $agents }, jadi baris-baris ini tidak menolak satu pun permintaannya
enforce_warning_search_engines = mesin pencari juga ditolak: { $agents }. Jika Anda mengizinkan suatu URL di robots.txt dan lupa memperbarui baris-baris ini, URL itu tetap tidak muncul di hasil pencarian
enforce_warning_closed_site = baris { $line } memblokir situs untuk setiap crawler yang tidak punya grup sendiri, jadi sebagian besar crawler yang dikenal kapu ditolak di hampir semua URL
enforce_warning_libraries = baris-baris ini menolak { $agents }. Alat pemantau, webhook, atau aplikasi Anda sendiri mungkin memakai nama seperti itu, dan akan ikut ditolak
enforce_warning_relatives = aturan untuk { $name } juga berlaku bagi { $agents }, yang mengirim nama lain dan tidak dipilih. Crawler itu tetap lolos
enforce_warning_wildcards = satu crawler memiliki { $number } aturan dengan wildcard. URL yang sangat panjang, jika diminta dengan namanya, dapat membuat server sibuk selama satu detik atau lebih, jadi batasi laju permintaan
enforce_warning_heavy_htaccess = baris-baris ini berukuran { $kilobytes } kB. Apache membaca ulang .htaccess pada setiap permintaan, jadi jika ditaruh di sana, situs akan melambat bagi setiap pengunjung. Taruh di virtual host, atau pilih lebih sedikit crawler

enforce_left_out_search_engine = mesin pencari dibiarkan, karena kekeliruan akan mengeluarkan halaman dari hasil pencarian: { $agents }
enforce_left_out_search_engine_tool = alat lain milik mesin pencari dibiarkan, karena iklan, pratinjau, dan pemeriksaan situs bergantung padanya: { $agents }
enforce_left_out_control_token = nama berikut hanya menyatakan preferensi, dan tidak ada permintaan yang memakainya: { $agents }
enforce_left_out_browser_name = nama berikut tidak dapat dibedakan dari nama browser pengunjung, jadi tidak pernah ditolak: { $agents }
enforce_left_out_unusable_name = nama berikut terlalu panjang atau mengandung karakter yang tidak lazim, jadi tidak dicocokkan: { $agents }
enforce_left_out_not_chosen = yang tidak Anda pilih dibiarkan: { $agents }
enforce_left_out_exception = Anda membuat pengecualian untuk yang berikut: { $agents }
enforce_hint_command = { $what }. { $command } membuat baris konfigurasi untuk itu
enforce_hint_include = { $what }. Untuk menolaknya juga, tambahkan { $flag }
enforce_hint_name_each = { $what }. Untuk menolak salah satunya juga, sebutkan namanya dengan { $flag }
enforce_hint_except = { $what }. { $flag } membuatnya boleh masuk

enforce_refusal_no_content = { $file } kosong, jadi tidak ada yang dapat ditegakkan. Apakah ini file yang benar?
enforce_refusal_not_robots_txt = tidak ada aturan yang dapat ditegakkan: { $warning }
enforce_refusal_too_long = baris { $line } ({ $rule }) terlalu panjang untuk { $server }. Aturan yang lebih pendek mencakup lebih banyak URL, jadi bandingkan file lama dengan yang baru sebelum Anda memublikasikannya
enforce_refusal_too_complex = file ini memiliki terlalu banyak kumpulan aturan yang berbeda untuk dimuat server. Pilih lebih sedikit crawler, atau persingkat file
enforce_refusal_control_token = { $name } hanya menyatakan preferensi. Tidak ada permintaan yang memakai nama itu, jadi server tidak dapat menolaknya
enforce_refusal_browser_name = browser pengunjung juga memakai nama { $name }, jadi nama itu tidak pernah ditolak
enforce_refusal_unusable_name = { $name } terlalu panjang atau mengandung karakter yang tidak lazim, jadi tidak dapat dicocokkan
enforce_refusal_unknown_exception = nama { $name } tidak dikenal kapu dan tidak ada di file, jadi memang tidak akan ditolak. Apakah ejaannya sudah benar?
enforce_refusal_status = { $server } tidak dapat menolak permintaan dengan status { $status }. Pilih kode kesalahan yang dikenalnya, seperti 403, 410, atau 429
enforce_refusal_variable = { $name } tidak dapat dipakai sebagai nama variabel. Awali dengan `kapu_`, dan gunakan paling banyak { $max } karakter berupa huruf, angka, dan `_`

enforce_comment_purpose = Dibuat oleh kapu dari robots.txt. Crawler yang meminta URL yang dilarang baginya oleh file itu mendapat HTTP { $status }. Browser dan /robots.txt tidak pernah ditolak. Jangan edit baris-baris ini: buat ulang setiap kali robots.txt berubah.
enforce_comment_nobody = Dibuat oleh kapu dari robots.txt. Baris-baris ini tidak menolak siapa pun, karena file itu tidak melarang apa pun bagi crawler yang dicakup.
enforce_comment_nginx =
    Taruh baris-baris ini di blok http nginx. Baris-baris ini tidak berpengaruh sampai Anda menambahkan baris berikut ke blok server situs, di atas semua rewrite atau return:
        if ({ $variable }) {"{"} return { $status }; {"}"}
    Situs kedua dengan robots.txt lain memerlukan variabel tersendiri.
enforce_comment_apache = Taruh baris-baris ini di mana saja dalam .htaccess teratas situs, atau di virtual host-nya. Diperlukan Apache 2.4.26 atau yang lebih baru, dan jika ditaruh di .htaccess, juga AllowOverride AuthConfig. Apache membaca ulang .htaccess pada setiap permintaan, jadi virtual host lebih cepat.
enforce_comment_apache_other_status = Taruh baris-baris ini di mana saja dalam .htaccess teratas situs, atau di virtual host-nya. Diperlukan Apache 2.4.26 atau yang lebih baru dengan mod_alias, dan jika ditaruh di .htaccess, juga AllowOverride FileInfo. Apache membaca ulang .htaccess pada setiap permintaan, jadi virtual host lebih cepat.
enforce_comment_caddy = Taruh baris-baris ini di dalam blok situs di Caddyfile, bukan di dalam handle atau route.
enforce_comment_limits = Bot yang memalsukan namanya tetap lolos. Begitu juga bot yang tidak disebut oleh kapu maupun file itu. Jika ada CDN atau cache di depan server ini, CDN atau cache itu tidak boleh menyimpan respons penolakan, karena nanti pengunjung juga akan menerimanya.
enforce_comment_left_out = Tidak disertakan: { $what }.
enforce_comment_common_browser = Browser umum tidak diperiksa lagi setelah tes ini. Begitu juga header yang lebih dari 2.048 byte.
enforce_comment_verdict = Baris pertama yang cocok menentukan hasilnya. %61 sama dengan a, jadi kedua penulisan dicantumkan.
enforce_comment_rule_sets = Kumpulan aturan untuk setiap nama.
enforce_comment_sender = Dalam header browser, hanya nama crawler terkenal yang diperhitungkan.
enforce_comment_name = Nama yang disebut header User-Agent.
enforce_comment_url = URL sebagaimana dikirim, sebelum rewrite apa pun.
enforce_comment_redir = Ini bukan pengalihan. Caddy menjalankan redir sebelum handle, route, dan lainnya, jadi tidak ada permintaan yang terlewat.
enforce_comment_rule_set = Kumpulan { $number }, untuk { $agents }:
enforce_comment_more_rules = dan { $number } lainnya
enforce_comment_allowed = Diizinkan.

## explain.ftl

pattern_whole_site = seluruh situs
pattern_home_page = beranda
pattern_home_page_with_query = beranda dengan parameter apa pun, misalnya /?p=1
pattern_one_url = hanya URL yang persis seperti ini
pattern_folder = semua isi folder ini
pattern_any_folder = semua yang ada di dalam folder mana pun
pattern_file = file ini, dan setiap URL yang diawali namanya
pattern_start = setiap URL yang awalnya seperti ini
pattern_start_with_example = setiap URL yang awalnya seperti ini, misalnya { $example }
pattern_ending = setiap URL yang berakhiran { $ending }
pattern_ending_in_folder = setiap URL di { $folder } yang berakhiran { $ending }
pattern_containing = setiap URL yang mengandung { $text }
pattern_containing_in_folder = setiap URL di { $folder } yang mengandung { $text }
pattern_other = URL seperti { $example }, dengan teks apa pun di posisi *
pattern_with_exceptions =
    { $urls } (tetapi { $examples } { $verdict ->
        [allowed] diizinkan
       *[blocked] diblokir
    })
pattern_other_exceptions = beberapa URL lain
pattern_with_crossing_rules =
    { $urls } (tetapi { $number ->
        [1] aturan untuk { $pattern }
       *[other] aturan seperti { $pattern }
    } { $verdict ->
        [allowed] mengizinkan
       *[blocked] memblokir
    } sebagiannya)
pattern_with_some_exceptions = { $urls } (dengan pengecualian)
pattern_with_unknown_exceptions = { $urls } (mungkin ada pengecualian)

explain_access_all = { $who } boleh merayapi seluruh situs.
explain_access_none = { $who } sama sekali tidak boleh merayapi situs ini.
explain_access_except = { $who } boleh merayapi situs ini, kecuali:
explain_access_only = { $who } hanya boleh merayapi bagian berikut dari situs ini:
explain_access_except_urls = { $who } boleh merayapi situs ini, kecuali URL seperti { $urls }.
explain_access_only_urls = { $who } hanya boleh merayapi sebagian situs ini, misalnya { $urls }.
explain_access_incomplete = { $who } boleh merayapi sebagian situs ini. File ini terlalu rumit untuk ditampilkan semua aturannya, tetapi aturan berikut berlaku:
explain_access_undecided = { $who }: file ini terlalu rumit untuk memastikan apa yang boleh dirayapi.
explain_home_page_blocked = Beranda diblokir untuk { $who }.
explain_rules_not_shown = Ada aturan lain untuk { $agents }.

explain_other_engines =
    { $share ->
        [most] sebagian besar mesin pencari lain
        [some] mesin pencari yang tidak disebut dalam file
       *[all] mesin pencari lain
    }
explain_other_engines_alone =
    { $share ->
        [most] Sebagian besar mesin pencari lain
        [some] Mesin pencari yang tidak disebut dalam file
       *[all] Mesin pencari lain
    }

explain_same_as = { $who } boleh merayapi URL yang sama seperti { $base }.
explain_less_than = { $who } boleh merayapi URL yang sama seperti { $base }, kecuali URL seperti { $closed }.
explain_more_than = { $who } boleh merayapi URL yang sama seperti { $base }, ditambah URL seperti { $opened }.
explain_other_than = { $who } boleh merayapi URL yang sama seperti { $base }, ditambah URL seperti { $opened }, tetapi tidak boleh merayapi URL seperti { $closed }.
explain_same_rules = Aturan untuk { $base } juga berlaku untuk { $who }.

explain_engines_differ = Mesin pencari berbeda-beda dalam membaca aturan ini.
explain_reads_less = { $who } juga tidak boleh merayapi URL seperti { $closed }.
explain_reads_more = { $who } juga boleh merayapi URL seperti { $opened }.
explain_reads_other = { $who } juga boleh merayapi URL seperti { $opened }, tetapi tidak boleh merayapi URL seperti { $closed }.
explain_smaller_engines = mesin pencari yang lebih kecil
explain_smaller_engines_alone = Mesin pencari yang lebih kecil

explain_row_patterns = { $patterns }
explain_row_folder = { $folder }…
explain_row_examples = misalnya { $patterns }
explain_row_parts_of_folder = { $number } bagian di dalam folder ini ({ $patterns })
explain_row_more = { $number } lainnya
explain_row_line = baris { $line }

explain_topic_ai_training = Pelatihan AI
explain_topic_ai_answers = Jawaban AI
explain_topic_link_previews = Pratinjau link
explain_topic_other_crawlers = Crawler lain

explain_access_level =
    { $who } { $level ->
        [shut-out] diblokir sepenuhnya.
        [mostly-shut-out] diblokir dari seluruh situs, dengan pengecualian.
        [own-limits] boleh masuk, dengan batasan yang berbeda.
        [like-google] boleh masuk ke bagian yang diizinkan untuk Google.
        [like-other-engines] boleh masuk ke bagian yang diizinkan untuk mesin pencari lain.
        [everywhere] boleh masuk ke semua bagian.
       *[undecided] tidak dapat dipastikan aksesnya, karena file ini terlalu rumit.
    }
explain_all_crawlers = Semua crawler (ada { $number }, misalnya { $example })
explain_other_crawlers = { $number } crawler lainnya, misalnya { $example },
explain_all_others = Semuanya
explain_the_rest = Sisanya
explain_star_is_ignored =
    { $others ->
        [0] { $example } boleh masuk ke semua bagian, karena hanya mematuhi aturan yang menyebut namanya.
       *[other] { $example } dan { $others } lainnya boleh masuk ke semua bagian, karena hanya mematuhi aturan yang menyebut nama mereka.
    }

explain_topic_delay = Jeda
explain_topic_content_signals = Sinyal konten
explain_topic_sitemaps = Peta situs

explain_delay = File ini meminta { $who } untuk menunggu { $time } di antara permintaan.
explain_crawlers = crawler
explain_most_crawlers = sebagian besar crawler
explain_more_delays = Ada { $number } jeda lagi untuk crawler lain.
explain_delay_ignored = Crawl-delay diabaikan oleh { $agents }.

explain_signals = File ini memberi tahu { $who } bahwa { $uses }.
explain_more_signals = Ada { $number } pernyataan lagi.
explain_signals_block_nothing = Sinyal hanyalah imbauan, dan tidak memblokir apa pun.

signals_whole_site = situs ini
signals_some_pages = halaman di { $scope }
signals_permitted = { $pages } boleh digunakan untuk { $permitted }
signals_forbidden = { $pages } tidak boleh digunakan untuk { $forbidden }
signals_both = { $pages } boleh digunakan untuk { $permitted }, tetapi tidak untuk { $forbidden }
signals_with_reuse = { $uses } (dengan { $reuse })
signals_only_reuse = { $reuse } berlaku untuk { $pages }
signals_use =
    { $name ->
        [search] pencarian
        [ai-answers] jawaban AI
       *[ai-training] pelatihan AI
    }

explain_sitemaps = { $urls }
explain_no_sitemap = Tidak ada yang dicantumkan dalam file.

explain_topic_obedience = Hanya imbauan
explain_may_not_obey = { $agents } mungkin tidak mematuhi robots.txt.
explain_topic_hiding = Hasil pencarian
explain_blocked_is_not_hidden = Halaman yang diblokir masih bisa muncul di sana.

explain_no_mistakes = Tidak ditemukan kesalahan.
explain_nothing_else = Tidak ada temuan lain.
explain_only_notes = Tidak ada kesalahan atau peringatan, tetapi ada { $notes } catatan.
explain_not_all_checked = Sejauh ini tidak ditemukan kesalahan, tetapi tidak semuanya diperiksa.

explain_warning_incomplete = file ini terlalu rumit untuk dijelaskan seluruhnya, jadi sebagian aturannya tidak ditampilkan di sini
explain_warning_retired = nama { $agent } tidak dipakai lagi oleh crawler mana pun, jadi aturan untuk nama itu tidak memblokir siapa pun
explain_warning_lines_cut = hanya { $number } baris pertama yang dijelaskan satu per satu

meaning_nothing = Tidak berpengaruh: { $reason }.
meaning_past_size_limit = crawler berhenti membaca setelah 512.000 byte
meaning_no_directive = crawler tidak memahami baris ini, dan mengabaikannya
meaning_unknown_directive = crawler utama tidak mengenal kata ini, dan mengabaikan barisnya
meaning_noindex = mesin pencari mengabaikan noindex di robots.txt. Tempatnya adalah di halaman itu sendiri atau di header HTTP-nya
meaning_outside_group = crawler tidak menemukan baris User-agent di atasnya
meaning_obeyed_by_nobody = tidak ada crawler yang mematuhi grup ini
meaning_unreadable = crawler ini tidak dapat membaca baris tersebut, karena ejaannya atau encoding file
meaning_no_value = nilainya tidak diisi
meaning_bad_value = crawler tidak dapat membaca nilainya
meaning_for_other_crawlers = Bukan untuk crawler yang Anda tanyakan.
meaning_undecided = File ini terlalu rumit untuk memastikan pengaruh baris ini.

meaning_agent_star = Aturan di bawah ini untuk setiap crawler yang tidak memiliki grup sendiri.
meaning_agent_empty = Tidak menyebut crawler mana pun.
meaning_agent_known = Aturan di bawah ini untuk { $agent } ({ $operator }, { $purpose }).
meaning_agent_of_unknown_operator = Aturan di bawah ini untuk { $agent } ({ $purpose }).
meaning_agent_retired = Nama ini tidak dipakai lagi.
meaning_agent_control_token = Nama ini tidak mengambil apa pun: aturannya menyatakan bagaimana halaman boleh digunakan.
meaning_agent_may_not_obey = Crawler ini mungkin tidak mematuhinya.
meaning_agent_unknown = Aturan di bawah ini untuk { $name }, yang tidak dikenal kapu.
meaning_agent_lookalike = Apakah maksud Anda { $crawlers }?

meaning_decides =
    { $verdict ->
        [allowed] Mengizinkan { $urls }.
       *[blocked] Memblokir { $urls }.
    }
meaning_cancels =
    { $verdict ->
        [allowed] Membuat URL ini tetap diizinkan, meskipun tercantum dalam sebuah Disallow.
       *[blocked] Membuat URL ini tetap diblokir, meskipun tercantum dalam sebuah Allow.
    }
meaning_empty_disallow_cancels = Tidak memblokir apa pun. Yandex membacanya sebagai `Allow: /`, yang di sini membatalkan sebuah Disallow.
meaning_nothing_for_engines = Baris ini tidak berfungsi untuk { $engines }.
meaning_name_not_in_use = Namun, tidak ada crawler yang dikenal yang memakai nama di atas.
meaning_leave_a_rule = Jangan dihapus begitu saja, karena grup memerlukan setidaknya satu aturan.
meaning_only_ends_group = Tidak memengaruhi URL mana pun: { $reason }. Jangan dihapus, karena grup memerlukan setidaknya satu aturan.
meaning_empty_rule =
    { $verdict ->
        [allowed] Allow kosong tidak membuka blokir URL mana pun
       *[blocked] Disallow kosong tidak memblokir apa pun
    }
meaning_repeats =
    { $verdict ->
        [allowed] baris { $line } sudah mengizinkan URL ini
       *[blocked] baris { $line } sudah memblokir URL ini
    }
meaning_open_anyway = tanpa baris ini pun URL tersebut diizinkan
meaning_overruled =
    { $verdict ->
        [allowed] baris { $line } menang, dan memblokir URL ini
       *[blocked] baris { $line } menang, dan membuat URL ini tetap diizinkan
    }
meaning_no_slash = tidak ada URL yang cocok, karena aturan ini tidak diawali `/`
meaning_robots_txt_itself = robots.txt itu sendiri selalu diambil crawler
meaning_matches_nothing = tidak ada URL yang cocok, karena ada spasi atau karakter lain yang penulisannya berbeda di URL

meaning_sitemap = Memberi tahu mesin pencari letak daftar halaman situs ini.
meaning_relative_sitemap = Mencantumkan peta situs, tetapi mesin pencari mungkin mengabaikannya, karena bukan URL lengkap.
meaning_delay = Meminta crawler menunggu { $time } di antara permintaan.
meaning_delay_ignored = Sebagian mengabaikannya, misalnya { $example }.
meaning_delay_ignored_by_all = Crawl-delay diabaikan oleh { $agents }
meaning_second_delay = yang berlaku untuk crawler ini adalah Crawl-delay sebelumnya
meaning_request_rate = Membatasi jumlah permintaan menjadi { $rate }. Hanya sedikit crawler yang mematuhinya.
meaning_visit_time = Membatasi kunjungan agar hanya dilakukan pada jam { $hours }. Sejauh yang diketahui, tidak ada mesin pencari utama yang mematuhinya.
meaning_clean_param = Memberi tahu Yandex bahwa parameter URL ini tidak mengubah halaman. Tidak memblokir apa pun.
meaning_license = Merujuk ke ketentuan penggunaan konten. Tidak memblokir apa pun.
meaning_host = hanya Yandex yang pernah membacanya, dan berhenti pada 2018
meaning_signals = Menyatakan bahwa { $uses }. Tidak memblokir apa pun.

explain_column_line = Baris
explain_column_text = Teks
explain_column_meaning = Arti
explain_column_rule = Aturan
explain_column_verdict = Efek
explain_column_urls = URL
explain_title = Apa yang dilakukan robots.txt ini
explain_heading_findings = Kesalahan dan saran
explain_heading_audiences = Aturan untuk tiap crawler
explain_heading_lines = Baris demi baris
explain_finding = Baris { $line } ({ $text }): { $what }

explain_hint_lines = { $flag } menjelaskan setiap baris.
explain_hint_lint = { $command } menampilkan detailnya.
explain_hint_noindex = Gunakan { $command } untuk mencegah suatu halaman muncul di sana.

## fetching.ftl

fetch_outcome = { $outcome }
fetch_outcome_at = { $outcome }, di { $url }
fetch_outcome_after_redirects = { $outcome } setelah { $redirects } pengalihan, di { $url }
fetch_failed = tidak dapat mengambil { $url }: { $outcome }
fetch_web_page = { $url } adalah halaman web; untuk robots.txt situs ini, berikan { $site }

fetch_advice_no_file = file itu tidak ada, jadi crawler boleh mengambil semuanya
fetch_advice_refused = { $flag } yang lain mungkin dibolehkan masuk
fetch_advice_timeout = coba lagi nanti, atau dengan { $flag } yang lebih lama
fetch_advice_other = periksa alamatnya, atau coba lagi nanti

fetch_failed_locally = tidak dapat mengambil { $url }: { $cause }. Masalahnya mungkin ada di sisi komputer ini, jadi hasil ini tidak menunjukkan apa pun tentang situsnya
fetch_cause_local_failure = komputer ini tidak dapat terhubung untuk mengambil robots.txt
fetch_some_failed_locally = sebagian URL tidak diperiksa karena komputer ini tidak dapat menghubungi situsnya; atasi penyebab di atas, lalu coba lagi

## lint.ftl

totals_none = Tidak ada temuan.
totals_none_of_unchecked = Tidak ada temuan, tetapi tidak semuanya diperiksa.
lint_no_rules = tidak ada yang diperiksa, karena semua pemeriksaan dinonaktifkan
lint_unread_content = pemeriksaan yang dipilih tidak mencakup { $rule }, yang menemukan hal ini: { $finding }
lint_rules_skipped = setelan kapu menonaktifkan pemeriksaan berikut, jadi kesalahan yang dicarinya tidak ditampilkan: { $rules }
lint_help_render_first = jangan ubah apa pun di sini dulu; periksa dahulu file akhir yang dihasilkan template ini
totals_found = Ditemukan { $totals }.
totals_errors = { $number } kesalahan
totals_warnings = { $number } peringatan
totals_notes = { $number } catatan
totals_likewise = begitu juga di baris { $lines }
totals_own_help = di baris { $line }, { $help }
totals_more_helps = { $number } baris lainnya memerlukan saran yang berbeda
totals_unread = Tidak diperiksa, karena kesalahan di atas: { $files }.
totals_sarif_cut = SARIF hanya memuat { $number } temuan pertama

fix_summary = { $file }: { $findings } temuan diperbaiki ({ $rules })
fix_refused = tidak ada yang diperbaiki: { $cause }
fix_changes_other_engines = Perbaikan ini tidak mengubah apa pun bagi Google. Namun, perbaikan ini mengubah apa yang boleh dirayapi { $engines }, misalnya { $url }.
fix_unproved_for_other_engines = Perbaikan ini tidak mengubah apa pun bagi Google. File ini terlalu rumit untuk memastikan apakah perbaikan tersebut mengubah apa yang boleh dirayapi Bing dan Yandex.

lint_rule_traits =
    { $severity }{ $fix ->
        [safe] ; perbaikan: aman
        [unsafe] ; perbaikan: tidak aman
        [safe_if_forgiven] ; perbaikan: aman jika Google menoleransi kesalahannya
       *[none] { "" }
    }{ $default ->
        [off] ; nonaktif secara default
       *[on] { "" }
    }
lint_rule_help =
    { $explanation }

    Jangan tulis:
    { $bad }

    Tulis:
    { $good }
lint_unknown_rule = tidak ada pemeriksaan bernama { $name }; yang paling mirip adalah { $nearest }
lint_help_write = tulis { $text }
lint_help_delete_line = hapus baris ini
lint_help_empty_rule = ganti baris ini dengan `Disallow:`, agar grup ini tidak ikut memakai aturan grup berikutnya
lint_help_write_and_retype = tulis { $text } dengan huruf yang benar untuk setiap �, lalu simpan file sebagai UTF-8
lint_help_write_lines = tulis { $lines }, masing-masing di baris tersendiri
lint_help_name_paths = tulis setiap jalur yang ingin diblokir di baris tersendiri; garis miring atau `*` tanpa nama di belakangnya akan memblokir seluruh situs
lint_help_afterwards = perbaiki dulu kesalahan lain di baris ini; setelah itu, { $help }

lint_unfinished = pemeriksaan ini berhenti lebih awal karena file sangat rumit, dan mungkin ada kesalahan yang terlewat
lint_help_unfinished = sederhanakan file: kurangi grup, cantumkan tiap crawler hanya di satu grup, dan kurangi aturan, terutama yang memakai `*`

lint_help_would_close = memperbaiki ini akan memblokir seluruh situs untuk { $crawlers }. Jika Anda tidak menginginkannya, ubah dulu Disallow yang memblokir semuanya menjadi `Disallow:` kosong
lint_help_would_close_here = tulis `Disallow:` agar situs tetap boleh dirayapi. Jika Anda hanya memperbaiki kesalahannya, baris ini akan memblokir seluruh situs untuk { $crawlers }
lint_help_would_close_if_joined = hapus baris ini agar situs tetap boleh dirayapi; jika digabung dengan baris di atasnya, baris ini akan memblokir seluruh situs untuk { $crawlers }

lint_unnamed_crawlers = crawler tanpa grup sendiri

lint_kind_web_page = halaman web
lint_kind_rich_text = dokumen Rich Text
lint_kind_binary = file biner
lint_kind_other_text = teks lain

## lint_rules.ftl

absolute_url_summary = Aturan yang berisi alamat lengkap, bukan jalur
absolute_url_explanation = Aturan hanya dicocokkan dengan jalur, jadi aturan yang diawali `https://` tidak cocok dengan apa pun. Setiap host memerlukan robots.txt sendiri.
absolute_url_in_allow = aturan hanya dicocokkan dengan jalur URL, jadi aturan ini tidak membuka blokir URL mana pun
absolute_url_in_disallow = aturan hanya dicocokkan dengan jalur URL, jadi aturan ini tidak memblokir apa pun
absolute_url_help_whole_host = setiap situs atau subdomain memiliki robots.txt sendiri, jadi { $remove }

bad_encoding_summary = File berformat UTF-16, atau ada aturan yang bukan UTF-8
bad_encoding_explanation = robots.txt harus berformat UTF-8. Dalam file UTF-16, Google sama sekali tidak melihat aturan. Aturan dengan encoding lama cocok dengan byte yang berbeda dari byte di URL masa kini. Perbaikan otomatis mengonversi UTF-16. Dari encoding lama, yang dikonversi hanya ä, é, ó, ö, ü, dan ß, karena byte lain mewakili huruf yang berbeda di negara yang berbeda.
bad_encoding_utf16 = file ini disimpan sebagai UTF-16: Google tidak melihat aturan apa pun di dalamnya, dan boleh mengambil semuanya
bad_encoding_help_save = simpan sebagai UTF-8
bad_encoding_rule = huruf-huruf ini tidak disimpan sebagai UTF-8, jadi aturan ini tidak cocok dengan URL yang dipakai browser dan crawler
bad_encoding_help_retype = ketik ulang huruf-hurufnya, lalu simpan file sebagai UTF-8

bad_ignore_comment_summary = Komentar yang gagal menyembunyikan temuan
bad_ignore_comment_explanation = `# kapu: ignore` menyembunyikan temuan di barisnya sendiri, dan `# kapu: ignore[dead-rule]` menyembunyikan temuan dari pemeriksaan yang disebutnya. Jika namanya salah, bentuknya lain, atau letaknya di baris tersendiri, komentar itu tidak menyembunyikan apa pun. Temuan ini hanya dapat disembunyikan dengan menyebut namanya sendiri.
bad_ignore_comment_misspelt = tidak ada pemeriksaan bernama { $name }. Apakah maksud Anda { $similar }?
bad_ignore_comment_unknown = tidak ada pemeriksaan bernama { $name }, jadi nama ini tidak menyembunyikan apa pun
bad_ignore_comment_help_name = tulis nama yang ditampilkan bersama temuannya, atau hapus nama ini
bad_ignore_comment_malformed = kapu tidak memahami komentar ini, jadi komentar ini tidak menyembunyikan apa pun
bad_ignore_comment_help_form = tulis `# kapu: ignore`, atau sebutkan nama pemeriksaannya, seperti `# kapu: ignore[dead-rule, path-case]`
bad_ignore_comment_alone = komentar ini hanya menyembunyikan temuan di barisnya sendiri, padahal di situ tidak ada yang bisa disembunyikan
bad_ignore_comment_help_move = pindahkan ke akhir baris yang dimaksud

bad_value_summary = Nilai yang tidak dapat dibaca crawler
bad_value_explanation = Crawler mengabaikan Crawl-delay, Request-rate, Visit-time, Clean-param, Content-Signal, Content-Usage, atau License yang tidak dapat dibacanya. User-agent kosong tidak menyebut siapa pun, dan satu baris Sitemap hanya memuat satu URL.
bad_value_user_agent = User-agent memerlukan nama crawler, atau `*`, jadi crawler tidak dapat memakai baris ini
bad_value_crawl_delay = Crawl-delay memerlukan jumlah detik, jadi crawler tidak dapat memakai baris ini
bad_value_request_rate = Request-rate memerlukan jumlah halaman dan jangka waktu, jadi crawler tidak dapat memakai baris ini
bad_value_visit_time = Visit-time memerlukan waktu mulai dan waktu selesai, jadi crawler tidak dapat memakai baris ini
bad_value_clean_param = Clean-param memerlukan nama-nama yang disambung dengan `&`, lalu jalur, jadi crawler tidak dapat memakai baris ini
bad_value_content_signal = Content-Signal memerlukan `search`, `ai-input`, atau `ai-train` dengan nilai yes atau no, jadi crawler tidak dapat memakai baris ini
bad_value_content_usage = Content-Usage memerlukan `search`, `ai-use`, atau `train-ai` dengan nilai y atau n, jadi crawler tidak dapat memakai baris ini
bad_value_url = { $key } memerlukan URL lengkap, jadi crawler tidak dapat memakai baris ini
bad_value_several_sitemaps = satu baris Sitemap memuat satu URL, jadi mesin pencari mungkin tidak menemukan satu pun dari URL ini
bad_value_help_several_sitemaps = tulis setiap URL di baris Sitemap tersendiri
bad_value_help = tulis seperti { $example }
bad_value_help_user_agent = setelah titik dua, tulis nama crawler yang dituju oleh aturan di bawahnya

blocked_sitemap_summary = File memblokir peta situs yang dicantumkannya sendiri
blocked_sitemap_explanation = Mesin pencari mematuhi robots.txt saat mengambil peta situs, jadi peta situs yang diblokir tidak pernah dibaca. Jika berupa indeks peta situs, peta situs yang tercantum di dalamnya juga harus diizinkan. File tidak menyebutkan untuk host mana file itu dibuat, jadi kapu menganggap peta situs ada di host yang sama, kecuali jika baris Host atau nama host menunjukkan sebaliknya. Untuk situs yang diblokir sepenuhnya, yang dilaporkan adalah `blocks-everything`.
blocked_sitemap_finding =
    { $others ->
        [0] { $crawlers } tidak dapat membaca peta situs ini, karena { $rule } (baris { $line }) memblokirnya
       *[other] { $crawlers } tidak dapat membaca peta situs ini dan { $others } peta situs lain, karena { $rule } (baris { $line }) memblokirnya
    }
blocked_sitemap_help = tambahkan { $rules } di bawah baris { $line }, kecuali jika peta situs itu ada di host yang berbeda dengan file ini

blocks_assets_summary = Mesin pencari tidak dapat memuat CSS atau skrip
blocks_assets_explanation = Google dan Bing merender halaman seperti browser. Tanpa CSS dan JavaScript-nya, halaman mungkin tampak rusak atau kosong bagi mereka, dan diberi peringkat sesuai tampilan itu. Jika `Disallow: /` memiliki pengecualian untuk halaman tetapi tidak untuk file-file ini, temuannya berupa catatan, karena file tersebut mungkin ada di folder yang diizinkan atau di host lain.
blocks_assets_finding = { $crawlers } tidak dapat memuat file seperti { $url }, dan mungkin melihat halaman Anda dalam keadaan rusak
blocks_assets_help = hapus aturan ini, atau tambahkan Allow yang lebih panjang untuk CSS dan skrip yang dipakai halaman
blocks_assets_help_empty_rule = ganti dengan `Disallow:`, atau tambahkan Allow yang lebih panjang untuk CSS dan skrip yang dipakai halaman
blocks_assets_with_site = aturan ini juga memblokir CSS dan skrip: { $crawlers } tidak dapat memuat file seperti { $url }, dan mungkin melihat halaman yang diizinkan dalam keadaan rusak
blocks_assets_help_allow = izinkan folder tempat file itu berada, atau tambahkan `Allow: /*.css$` dan `Allow: /*.js$`

blocks_everything_summary = Situs diblokir untuk Google, Bing, atau semua crawler lain
blocks_everything_explanation = Semua halaman, atau semua kecuali beranda, diblokir untuk salah satu mesin pencari utama atau untuk setiap crawler yang tidak memiliki grup. Allow untuk CSS, skrip, gambar, file unduhan, peta situs, atau folder bawaan WordPress tidak membuka blokir satu halaman pun. Beginilah file dari situs staging membuat situs yang sudah tayang hilang dari hasil pencarian. Temuan ini hanya berupa catatan jika Google dan Bing sama-sama disebut namanya dan boleh masuk. Memblokir satu bot yang tidak diinginkan bukanlah masalah.
blocks_everything_whole_site = aturan ini memblokir seluruh situs untuk { $crawlers }
blocks_everything_all_pages = aturan ini memblokir semua halaman untuk { $crawlers }; aturan Allow mengizinkan beberapa file, tetapi tidak satu halaman pun
blocks_everything_but_home_page = aturan ini memblokir semuanya, kecuali beranda, untuk { $crawlers }
blocks_everything_unnamed_crawlers = setiap crawler tanpa grup sendiri
blocks_everything_help_hash = tulis `Disallow:` agar situs boleh dirayapi. `#` mengawali komentar, jadi crawler hanya membaca { $rule }. Tidak ada aturan yang bisa cocok dengan bagian URL setelah `#`
blocks_everything_help = jika situs ini perlu ditemukan, cantumkan hanya jalur yang tidak boleh dimasuki crawler

conflicting_rules_summary = Aturan yang kalah oleh aturan yang berlawanan
conflicting_rules_explanation = Aturan yang lebih panjang menang, dan jika sama panjang, Allow menang; urutannya tidak berpengaruh. Semua grup dengan nama yang sama dihitung sebagai satu, jadi `Allow: /` di grup kedua membatalkan `Disallow: /` di grup pertama. Aturan pendek seperti `Disallow: /*.pdf$` juga kalah di dalam folder yang memiliki Allow lebih panjang; kapu melaporkannya jika folder itu kemungkinan besar berisi file semacam itu. Allow yang menyebut satu file adalah pengecualian yang disengaja, bukan konflik.
conflicting_rules_tie = { $url } tetap diizinkan, karena { $winner } (baris { $line }) sama panjang, dan jika sama panjang, Allow menang
conflicting_rules_yandex =
    { $verdict ->
        [allowed] { $url } tetap diizinkan untuk Yandex. Yandex mengukur aturan dengan caranya sendiri, sehingga { $winner } (baris { $line }) menang
       *[blocked] { $url } tetap diblokir untuk Yandex. Yandex mengukur aturan dengan caranya sendiri, sehingga { $winner } (baris { $line }) menang
    }
conflicting_rules_longer =
    { $verdict ->
        [allowed] { $url } tetap diizinkan, karena { $winner } (baris { $line }) lebih panjang
       *[blocked] { $url } tetap diblokir, karena { $winner } (baris { $line }) lebih panjang
    }
conflicting_rules_other_group =
    { $verdict ->
        [allowed] pemblokiran ini batal untuk { $crawler }: grup dengan nama yang sama dihitung sebagai satu, dan { $winner } (baris { $line }) menang, jadi { $url } tetap diizinkan
       *[blocked] Allow ini batal untuk { $crawler }: grup dengan nama yang sama dihitung sebagai satu, dan { $winner } (baris { $line }) menang, jadi { $url } tetap diblokir
    }
conflicting_rules_empty_disallow = pemblokiran ini batal: Yandex membaca Disallow kosong (baris { $line }) sebagai `Allow: /`, jadi { $url } tetap diizinkan
conflicting_rules_help_delete =
    { $verdict ->
        [allowed] hapus baris ini agar URL tersebut tetap diizinkan, atau hapus baris { $line } untuk memblokirnya
       *[blocked] hapus baris ini agar URL tersebut tetap diblokir, atau hapus baris { $line } untuk mengizinkannya
    }
conflicting_rules_help_delete_for_site = hapus baris ini agar situs tetap boleh dirayapi; jika yang dihapus justru baris { $line }, seluruh situs akan diblokir
conflicting_rules_help_open_site = hapus baris { $line } agar situs boleh dirayapi; jika yang dihapus justru baris ini, seluruh situs akan diblokir
conflicting_rules_help_one_group_for_site = buat satu grup saja untuk { $name }: dengan Allow agar situs boleh dirayapi, atau dengan Disallow untuk memblokir seluruh situs
conflicting_rules_help_one_group = buat satu grup saja untuk { $name }, yang hanya berisi aturan yang Anda maksud
conflicting_rules_help_add = tambahkan { $rule }, yang lebih panjang

could_be_wildcard_summary = Beberapa aturan yang bisa diganti dengan satu wildcard
could_be_wildcard_explanation = Aturan yang hanya berbeda pada satu nama bisa dijadikan satu aturan dengan `*`, yang juga mencakup nama yang ditambahkan kemudian. Aturan itu memblokir lebih banyak daripada daftarnya, jadi kapu menunjukkan apa saja yang ikut diblokir, dan menyerahkan pilihannya kepada Anda. kapu tidak melaporkannya jika daftar itu tampak dipilih satu per satu: beberapa dokumen atau skrip di antara banyak aturan lain, atau jalur yang diblokir hanya pada sebagian bahasa situs. Dengan `$` di akhir, URL yang memiliki kueri tidak tercakup.
could_be_wildcard_finding = { $number } aturan bisa dijadikan satu, yaitu { $rule }
could_be_wildcard_help = gunakan hanya jika Anda juga ingin memblokir URL seperti { $url }; `*` cocok dengan teks apa pun, termasuk yang berisi garis miring
could_be_wildcard_help_file_type = gunakan hanya jika Anda ingin memblokir setiap file { $ending } di { $folder } dan semua subfoldernya, misalnya { $url }; jika tidak, pertahankan daftarnya

crawl_delay_ignored_summary = Crawl-delay yang diabaikan sebagian crawler, dan memperlambat crawler lainnya
crawl_delay_ignored_explanation = Google, Yandex, Apple, dan Amazon mengabaikan Crawl-delay. Bagi crawler yang mematuhinya, Crawl-delay membatasi jumlah halaman yang dapat diambil dalam sehari, yang mungkin lebih sedikit daripada jumlah halaman situs.
crawl_delay_ignored_by_crawler = { $crawler } mengabaikan Crawl-delay
crawl_delay_ignored_help_status = untuk memperlambatnya, kirim respons 429 atau 503 saat server sibuk; pertahankan baris ini hanya jika ada crawler lain di sini yang mematuhinya
crawl_delay_ignored_for_everyone = Google dan Yandex mengabaikan Crawl-delay; crawler yang mematuhinya hanya dapat mengambil { $pages } halaman per hari
crawl_delay_ignored_if_obeyed = jika mematuhi Crawl-delay, { $crawler } dapat mengambil { $pages } halaman per hari
crawl_delay_ignored_help_enough = pastikan jumlah itu cukup untuk situs ini

dead_rule_summary = Aturan yang tidak berpengaruh
dead_rule_explanation = Menghapus aturan ini tidak membuat satu URL pun menjadi diizinkan atau diblokir bagi crawler mana pun yang mematuhi grupnya. kapu sudah membuktikannya. kapu tidak melaporkan `Allow: /` atau Disallow kosong, yang sudah lazim, maupun aturan yang sudah dijelaskan oleh temuan lain.
dead_rule_allow = Allow ini tidak berpengaruh, karena tanpanya pun URL tersebut diizinkan
dead_rule_disallow = Disallow ini tidak berpengaruh, karena semua URL-nya sudah ditentukan oleh aturan lain
dead_rule_help = hapus aturan ini
dead_rule_help_closed_site = pertahankan jika Anda berencana membuka blokir situs, karena saat itu aturan ini diperlukan; jika tidak, hapus

engines_disagree_summary = URL yang diizinkan untuk satu mesin pencari tetapi diblokir untuk yang lain
engines_disagree_explanation = Tiap mesin pencari punya cara sendiri untuk menghitung panjang aturan, membaca Disallow kosong, dan membandingkan kode escape. Bagi Google, aturan dengan tanda seperti `|` tidak cocok dengan URL yang menuliskannya sebagai `%7C`; bagi yang lain, cocok. kapu menampilkan setiap aturan yang memuat tanda semacam itu, dan satu URL lagi untuk setiap mesin pencari yang membaca grup yang sama secara berbeda dari Google.
engines_disagree_google_allows = { $url } diizinkan menurut cara Google membaca aturan ini, tetapi diblokir untuk { $engine }
engines_disagree_google_blocks = { $url } diblokir menurut cara Google membaca aturan ini, tetapi diizinkan untuk { $engine }
engines_disagree_rfc_crawler = crawler yang mengikuti standar
engines_disagree_yandex_gap = bagi Yandex, grup ini berakhir di baris { $line }, jadi aturan di bawahnya tidak berlaku, dan Yandex boleh mengambil { $url }
engines_disagree_help_yandex_gap = jika aturan itu dimaksudkan untuknya, turunkan baris ini ke tepat di bawah baris { $line }; jika tidak, buat aturan tersendiri untuknya
engines_disagree_help = tambahkan aturan yang lebih panjang yang menyatakan keinginan Anda untuk URL ini, agar hasilnya sama di semua mesin pencari
engines_disagree_help_escapes = tambahkan { $rule } di bawah baris ini, agar kedua cara penulisan tercakup

group_hides_star_summary = Crawler memiliki grup sendiri, sehingga mengabaikan aturan untuk semua crawler
group_hides_star_explanation = Crawler yang memiliki grup sendiri mengabaikan grup `*` sepenuhnya. Aturan yang dimaksudkan untuk semua crawler harus diulang di grupnya. Temuan ini berupa peringatan jika grup Googlebot atau Bingbot tidak mengulang satu pun aturan itu dan tidak menyatakan bahwa semuanya diizinkan; selain itu berupa catatan. Crawler untuk iklan dan pratinjau link biasanya memang sengaja dibolehkan masuk, jadi tidak dilaporkan.
group_hides_star_finding = { $crawler } hanya mematuhi grup ini, jadi boleh mengambil { $url }, yang diblokir oleh grup `*`
group_hides_star_help = ulangi aturan grup `*` di sini, jika aturan itu juga dimaksudkan untuk crawler ini
group_hides_star_help_mend_first = perbaiki baris { $line }; lalu ulangi aturan grup `*` di sini, jika aturan itu juga dimaksudkan untuk crawler ini

invisible_character_summary = Karakter yang tidak terlihat, atau mirip karakter lain
invisible_character_explanation = Teks yang ditempel dari halaman web atau aplikasi pengolah kata membawa spasi tak terputus, spasi tanpa lebar, tanda kutip lengkung, dan sejenisnya. Barisnya tampak benar, tetapi crawler tidak mengenali nama perintahnya, atau jalurnya tidak cocok dengan URL mana pun. Komentar boleh berisi apa saja.
invisible_character_in_directive = baris ini berisi { $character } ({ $code_point }): yang dibaca crawler tidak sama dengan yang Anda lihat
invisible_character_in_other_line = baris ini berisi { $character } ({ $code_point }): tanpa karakter itu pun crawler mengabaikan baris ini
invisible_character_help_delete = hapus karakter itu
invisible_character_no_break_space = spasi tak terputus
invisible_character_unusual_space = spasi yang tidak lazim
invisible_character_zero_width_space = spasi tanpa lebar
invisible_character_invisible_mark = tanda tak terlihat
invisible_character_byte_order_mark = tanda urutan byte
invisible_character_mangled_byte_order_mark = tanda urutan byte yang rusak
invisible_character_soft_hyphen = tanda hubung opsional
invisible_character_full_width_colon = titik dua lebar penuh
invisible_character_typographic_dash = tanda pisah tipografis
invisible_character_curly_quote = tanda kutip lengkung
invisible_character_control = karakter kontrol

joined_directives_summary = Beberapa perintah dalam satu baris
joined_directives_explanation = Crawler membaca satu perintah dari setiap baris, dan menganggap sisanya bagian dari nilai perintah itu. Ini terjadi jika file ditempel lewat formulir yang menghilangkan pemisah baris.
joined_directives_finding = crawler hanya membaca satu perintah di setiap baris, jadi tidak pernah melihat { $directive }
joined_directives_help = mulai baris baru untuk setiap perintah

managed_block_summary = Aturan yang ditaruh Cloudflare sebelum aturan situs itu sendiri
managed_block_explanation = Cloudflare dapat menambahkan aturannya sendiri, kebanyakan untuk memblokir crawler AI, setiap kali menyajikan file ini. Aturan itu tidak ada dalam file di server Anda, dan crawler mematuhinya bersama aturan Anda. kapu tidak menawarkan perbaikan untuk baris-baris itu, dan tidak menampilkan catatan yang ditimbulkannya. Temuan ini berupa peringatan jika aturan Anda sendiri tidak memiliki baris User-agent, sehingga tergabung ke grup terakhir Cloudflare.
managed_block_finding = Cloudflare menambahkan baris { $first } sampai { $last } saat menyajikan file, jadi mengedit file Anda sendiri tidak mengubah baris itu
managed_block_without_end = Cloudflare menambahkan aturan di bawah ini saat menyajikan file, jadi mengedit file Anda sendiri tidak mengubah aturan itu
managed_block_joined = aturan Anda sendiri tidak memiliki baris User-agent, jadi hanya dipatuhi oleh crawler yang terakhir disebut Cloudflare
managed_block_help_joined = awali file Anda sendiri dengan baris User-agent yang menyebut crawler yang dituju aturannya
managed_block_help = untuk mengubah atau menonaktifkannya, buka dasbor Cloudflare, masuk ke Security Settings, lalu cari robots.txt di bagian Bot traffic
managed_block_help_caused = ini berkaitan dengan baris yang ditambahkan Cloudflare: sesuaikan aturan Anda dengan baris itu, atau ubah baris itu di dasbor Cloudflare, di bagian Security Settings

merged_groups_summary = Grup tanpa aturan ikut memakai aturan grup berikutnya
merged_groups_explanation = Hanya Allow atau Disallow yang mengakhiri deretan baris User-agent. Crawl-delay atau baris kosong tidak mengakhirinya, jadi crawler di atasnya ikut memakai aturan di bawahnya. Hanya Yandex yang mengakhiri grup di situ.
merged_groups_finding = grup ini tidak memiliki aturan, jadi ikut memakai aturan grup berikutnya: { $rule } (baris { $line }) juga berlaku untuk { $crawler }
merged_groups_help_own_rules = jika bukan itu yang Anda inginkan, buat aturan tersendiri untuknya
merged_groups_help_end_group = akhiri grup ini dengan aturannya sendiri, atau dengan `Disallow:` kosong

misplaced_dollar_summary = `$` yang tidak berada di akhir aturan
misplaced_dollar_explanation = `$` berarti akhir URL hanya jika menjadi karakter terakhir. Di posisi lain, itu tanda dolar biasa, yang jarang ada di URL.
misplaced_dollar_finding = `$` berarti akhir URL hanya jika berada paling akhir, jadi aturan ini hanya cocok dengan URL yang benar-benar berisi tanda dolar

missing_colon_summary = Titik dua tidak ada
missing_colon_explanation = Google membaca baris yang berisi tepat dua kata seolah-olah ada titik duanya. Yandex mengabaikannya, dan jika ada kata ketiga atau titik dua di bagian selanjutnya, Google pun salah membacanya.
missing_colon_forgiven = titik dua tidak ada: Google menoleransinya, tetapi Yandex mengabaikan baris ini, dan crawler lain mungkin juga mengabaikannya
missing_colon_misread = titik dua tidak ada, jadi crawler mengabaikan atau salah membaca baris ini

missing_slash_summary = Aturan yang tidak diawali `/` maupun `*`
missing_slash_explanation = Setiap jalur diawali garis miring, dan aturan dicocokkan dari awal jalur, jadi aturan ini tidak cocok dengan apa pun. Agar cocok di bagian mana pun dalam URL, awali dengan `/*`.
missing_slash_in_allow = aturan ini tidak membuka blokir URL mana pun, karena tidak diawali `/`
missing_slash_in_disallow = aturan ini tidak memblokir apa pun, karena tidak diawali `/`
missing_slash_help_allow_all = tulis { $text } agar keadaannya tetap sama; apa pun yang tidak diblokir oleh aturan memang sudah diizinkan
missing_slash_help_disallow_all = tulis { $text } agar situs tetap boleh dirayapi seperti sekarang, atau sebutkan jalur yang ingin diblokir; garis miring saja akan memblokir seluruh situs
missing_slash_help_path = tulis jalurnya, diawali `/`

misspelled_agent_summary = Nama yang hampir sama dengan nama crawler yang dikenal, atau daftar nama
misspelled_agent_explanation = Crawler mematuhi suatu grup hanya jika nama di grup itu persis sama dengan nama resmi (token) crawler tersebut, dan setiap nama memerlukan baris tersendiri. Nama yang sekadar tidak dikenal bukanlah temuan, begitu pula variasi nama yang ditulis bersama nama yang benar.
misspelled_agent_list = satu baris User-agent memuat satu nama, jadi { $crawler } tidak mematuhi grup ini
misspelled_agent_list_with_star = satu baris User-agent memuat satu nama, jadi `*` di baris ini tidak mewakili semua crawler
misspelled_agent_every_crawler = tidak ada crawler bernama { $word }, jadi tidak ada yang mematuhi grup ini; hanya `*` yang mewakili semua crawler
misspelled_agent_help_list = tulis setiap nama di baris User-agent tersendiri
misspelled_agent_name = { $crawler } tidak mengenali nama ini sebagai namanya, jadi mengabaikan grup ini. Apakah maksud Anda { $crawler }?
misspelled_agent_names = ini bukan nama crawler. Apakah maksud Anda { $crawlers }?
misspelled_agent_help_names = sebagai gantinya, tulis satu baris User-agent untuk setiap crawler yang Anda maksud
misspelled_agent_help_closes_site = jika namanya dibetulkan, { $crawler } akan diblokir dari seluruh situs. Agar tetap muncul di hasil pencariannya, hapus baris ini. Hapus juga aturannya, kecuali jika aturan itu dipakai bersama baris User-agent lain

misspelled_directive_summary = Kata yang salah eja sebelum titik dua
misspelled_directive_explanation = Google menoleransi beberapa salah eja, seperti `Disalow` dan `User agent`. Yandex tidak menoleransi satu pun, dan Bing tidak memberi keterangan. Tidak ada crawler yang menoleransi teks sebelum nama perintah, seperti nomor baris atau label tombol Salin yang terbawa dari halaman web, maupun markup seperti `<br>` setelah nilainya. Baris yang diabaikan crawler tidak berpengaruh, dan jika baris User-agent diabaikan, aturannya masuk ke grup di atasnya.
misspelled_directive_forgiven = Google membaca { $word } sebagai { $key }, tetapi Yandex mengabaikan baris ini, dan crawler lain mungkin juga mengabaikannya
misspelled_directive_skipped = tidak ada crawler yang mengenal { $word }, jadi baris ini diabaikan
misspelled_directive_clutter = ada { $text } di awal, jadi crawler mengabaikan baris ini
misspelled_directive_markup = crawler menganggap { $text } bagian dari nilainya, jadi baris ini tidak bekerja seperti yang tertulis
misspelled_directive_help_if_meant = tulis { $key } jika itu maksud Anda; jika bukan, { $remove }
misspelled_directive_help_whole_site = { $remove }; bagi Google, ini Disallow biasa untuk seluruh situs

needs_modern_crawler_summary = Allow atau wildcard yang tidak akan dipatuhi crawler lama
needs_modern_crawler_explanation = Crawler generasi pertama hanya mengenal Disallow dan awalan biasa. Semua mesin pencari utama sudah lama memahami Allow, `*`, dan `$`, jadi ini hanya penting jika Anda peduli pada crawler lama atau buatan sendiri.
needs_modern_crawler_allow = crawler lama tidak mengenal Allow, dan tidak mengambil { $url }
needs_modern_crawler_wildcard = crawler lama tidak mengenal `*` atau `$`, dan mengambil { $url }
needs_modern_crawler_help = jika crawler semacam itu penting bagi Anda, pindahkan halaman-halaman ini ke folder tersendiri, lalu blokir folder itu
needs_modern_crawler_help_allow = jika crawler semacam itu penting bagi Anda, ganti Disallow yang mencakup URL ini dengan beberapa Disallow yang lebih spesifik

no_sitemap_summary = Tidak ada baris Sitemap
no_sitemap_explanation = Dengan baris Sitemap, setiap mesin pencari dapat menemukan daftar halaman Anda, tanpa Anda perlu mendaftar ke masing-masing.
no_sitemap_finding = file ini tidak mencantumkan peta situs
no_sitemap_help = tambahkan baris seperti `Sitemap: https://example.com/sitemap.xml`

noindex_directive_summary = `Noindex` atau `Nofollow` di robots.txt
noindex_directive_explanation = Tempat keduanya adalah di tag meta robots atau header X-Robots-Tag halaman. Google berhenti membacanya di robots.txt pada 2019. Halaman harus tetap boleh dirayapi; jika tidak, tidak ada yang melihat tagnya.
noindex_directive_finding = mesin pencari mengabaikan { $word } di robots.txt, jadi baris ini tidak berpengaruh
noindex_directive_help = hapus baris ini, lalu pasang { $tag } atau header { $header } pada halamannya
noindex_directive_help_whole_site = hapus baris ini; pasang tag meta robots hanya di halaman yang memerlukannya, karena noindex di semua halaman membuat seluruh situs hilang dari hasil pencarian
noindex_directive_help_unblock = { $help }; hapus juga { $rules }, yang membuat tag itu tidak terlihat oleh crawler
noindex_directive_help_any_disallow = { $help }; hapus juga setiap Disallow yang membuat tag itu tidak terlihat oleh crawler
noindex_directive_help_stand_in = { $help }; sisakan `Disallow:` kosong di baris { $line }, agar grupnya tidak ikut memakai aturan grup berikutnya
noindex_directive_help_exception = { $help }; jika ada Disallow yang harus tetap memblokir halaman lain, pertahankan dan tambahkan { $rule } di bawahnya
noindex_directive_rule = { $rule } (baris { $line })

not_robots_txt_summary = Isinya halaman web, dokumen, atau teks lain, bukan robots.txt
not_robots_txt_explanation = Server sering merespons /robots.txt dengan beranda atau halaman kesalahan, dan aplikasi pengolah kata menyimpan format bersama teksnya. Crawler mengabaikan setiap baris yang bukan perintah, jadi file semacam itu biasanya tidak memblokir apa pun. kapu tidak pernah menulis ulang file itu.
not_robots_txt_with_rules = ini { $kind }, bukan robots.txt: crawler hanya mematuhi baris di dalamnya yang kebetulan terbaca sebagai aturan
not_robots_txt_without_rules = ini { $kind }, bukan robots.txt: crawler tidak menemukan aturan di dalamnya, dan boleh mengambil semuanya
not_robots_txt_help = sajikan file teks biasa di /robots.txt, atau kirim respons 404 jika Anda tidak memiliki aturan

path_case_summary = Jalur diblokir dengan huruf besar, tetapi tidak dengan huruf kecil
path_case_explanation = Aturan membedakan huruf besar dan kecil. Jika server tidak membedakannya, seperti yang umum di Windows, halaman yang sama dapat dirayapi dengan penulisan lain.
path_case_finding = { $url } diblokir, tetapi { $lower_case_url } tidak
path_case_help = jika server melayani keduanya, tambahkan { $rule } di bawah baris ini

regex_syntax_summary = Ekspresi reguler dalam aturan
regex_syntax_explanation = Aturan hanya mengenal dua tanda khusus: `$` di akhir aturan, dan `*`. Tanda kurung, garis miring terbalik, `^`, dan `+` dicocokkan apa adanya, jadi aturan itu tidak cocok dengan URL yang dituju.
regex_syntax_finding = aturan bukan ekspresi reguler, jadi aturan ini hanya cocok dengan URL yang benar-benar berisi { $text }
regex_syntax_dot_star = aturan bukan ekspresi reguler: `.*` hanya cocok dengan titik dan teks sesudahnya
regex_syntax_help = gunakan `*` untuk teks apa pun dan `$` di akhir untuk ujung URL; karakter lain tidak memiliki arti khusus

relative_sitemap_summary = Sitemap yang bukan URL lengkap
relative_sitemap_explanation = Protokol peta situs mewajibkan skema dan host di sini, dan Google mengabaikan baris yang tidak memuatnya.
relative_sitemap_finding = peta situs harus ditulis sebagai URL lengkap; mesin pencari mungkin mengabaikan yang ini
relative_sitemap_help = tulis alamat lengkapnya, seperti { $example }

repeated_agent_summary = Dua grup untuk satu nama
repeated_agent_explanation = Menurut standar, keduanya digabung, dan mesin pencari utama pun menggabungkannya. Crawler sederhana mungkin hanya membaca grup pertama, dan orang mungkin tidak melihat grup kedua. Perbaikan otomatis menggabungkan grup yang nama-namanya sama.
repeated_agent_finding = { $crawler } sudah memiliki grup di baris { $line }; crawler sederhana hanya membaca salah satunya
repeated_agent_help = taruh semua aturannya dalam satu grup
repeated_agent_help_shared = taruh semua aturannya dalam satu grup, dan di grup itu jangan sebut crawler yang aturannya berbeda

retired_agent_summary = Nama yang tidak dipakai lagi, tanpa grup untuk penggantinya
retired_agent_explanation = Operatornya kini merayapi dengan nama lain, yang tidak disebut dalam file ini. Aturan untuk nama lama tidak berlaku lagi baginya.
retired_agent_finding = { $operator } kini merayapi dengan nama { $successor }, dan grup ini tidak berlaku untuk nama itu
retired_agent_help = tambahkan { $text } di bawah baris ini

reveals_secret_summary = Aturan yang menunjukkan letak cadangan, kunci, atau file kata sandi
reveals_secret_explanation = Siapa pun dapat membaca robots.txt, dan robots.txt tidak menghalangi siapa pun mengambil file. Penyerang membacanya justru untuk mencari jalur semacam ini.
reveals_secret_finding = aturan ini memberi tahu semua orang letak { $path }, dan tidak melindunginya
reveals_secret_help = singkirkan file itu dari server atau lindungi dengan login, lalu { $remove }

rule_outside_group_summary = Aturan sebelum baris User-agent mana pun
rule_outside_group_explanation = Aturan berlaku untuk crawler yang disebut di atasnya. Jika tidak ada yang disebut, semua crawler mengabaikannya.
rule_outside_group_finding = tidak ada baris User-agent di atas baris ini, jadi semua crawler mengabaikannya
rule_outside_group_help = taruh `User-agent: *` di atas baris { $line } jika aturannya untuk semua crawler; jika bukan, pindahkan aturannya ke dalam sebuah grup
rule_outside_group_help_move = pindahkan ke grup crawler yang dituju
rule_outside_group_help_damaged = baris { $line } mungkin baris User-agent yang rusak: perbaiki baris itu, atau pindahkan baris ini ke grup crawler yang dituju
rule_outside_group_help_whole_site = hapus baris ini, atau sebutkan di atasnya satu crawler yang ingin diblokir sepenuhnya; di grup untuk semua crawler, baris ini akan memblokir seluruh situs

space_in_path_summary = Spasi dalam aturan, atau daftar jalur
space_in_path_explanation = Satu baris memuat satu jalur, dan di URL spasi ditulis `%20`. Google membaca spasi apa adanya, jadi aturan itu tidak cocok dengan apa pun.
space_in_path_several_paths = satu baris memuat satu jalur, jadi aturan ini tidak cocok dengan { $url }
space_in_path_help_several_paths = tulis setiap jalur di baris tersendiri
space_in_path_unescaped = di URL spasi ditulis %20, jadi bagi Google aturan ini tidak cocok dengan { $url }
space_in_path_help_remove = hapus spasinya atau tulis sebagai `%20`; komentar diawali `#`
space_in_path_help_if_meant = tulis { $text } jika itu jalur yang Anda maksud

star_group_first_summary = Grup `*` berada di atas grup yang menyebut nama crawler
star_group_first_explanation = Menurut standar, urutan tidak berpengaruh, dan begitu pula bagi mesin pencari utama. Crawler sederhana mungkin memakai grup pertama yang cocok, dan tidak pernah sampai ke grupnya sendiri.
star_group_first_finding = crawler sederhana berhenti di grup ini (grup untuk semua crawler), jadi { $crawler } mungkin tidak pernah membaca grupnya sendiri di bawah
star_group_first_help = pindahkan grup `*` ke bawah grup-grup yang menyebut nama crawler
star_group_first_help_end_group = akhiri dulu grup terakhir yang menyebut nama crawler dengan `Disallow:` kosong di bawah baris { $line }; lalu pindahkan grup `*` ke bawahnya

stray_line_summary = Baris yang bukan perintah maupun komentar
stray_line_explanation = Crawler mengabaikannya. Sering kali ini sambungan baris di atasnya, yang dipenggal oleh editor atau email sehingga kini kosong atau terlalu pendek. Perbaikan otomatis menggabungkan keduanya jika tidak mungkin ada maksud lain.
stray_line_remark = ini tampak seperti keterangan, tetapi Google membacanya sebagai perintah { $key }
stray_line_help_name_crawler = tulis `User-agent:` dan nama crawler yang dituju oleh aturan di bawahnya
stray_line_wrapped = ini sambungan baris { $line }, tetapi crawler mengabaikannya, karena berada di baris tersendiri
stray_line_help_join = gabungkan dengan baris di atasnya: { $text }
stray_line_help_join_or = gabungkan dengan baris di atasnya jika memang sambungannya: { $text }; jika bukan, { $otherwise }
stray_line_name = crawler mengabaikan nama ini, karena di depannya tidak ada yang menyatakan kegunaannya
stray_line_path = crawler mengabaikan jalur ini, karena di depannya tidak ada yang menyatakan kegunaannya
stray_line_help_sitemap_path = jika ini peta situs, tulis `Sitemap:` dan URL lengkapnya dalam satu baris; jika bukan, hapus
stray_line_help_path = taruh `Disallow:` atau `Allow:` di depannya, di baris yang sama
stray_line_url = crawler mengabaikan URL ini, karena di depannya tidak ada yang menyatakan kegunaannya
stray_line_help_url = jika ini peta situs, taruh `Sitemap:` di depannya, di baris yang sama
stray_line_other = crawler tidak memahami baris ini, dan mengabaikannya
stray_line_help_comment = awali dengan `#` agar menjadi komentar, atau hapus

too_large_summary = File atau baris melebihi batas suatu mesin pencari
too_large_explanation = Crawler membaca 512.000 byte pertama, dan Yandex mengabaikan seluruh file yang lebih besar dari itu. Google memotong baris setelah 16.663 byte. Yandex melaporkan kesalahan jika ada lebih dari 2.048 aturan, atau ada aturan yang lebih dari 1.024 karakter; di sini keduanya berupa peringatan. Ganti daftar yang panjang dengan awalan atau wildcard.
too_large_file = file ini lebih dari 512.000 byte: Google berhenti membaca di baris { $line }, dan Yandex mengabaikan seluruh file
too_large_help_file = persingkat file: ganti setiap daftar panjang dengan folder atau pola yang hanya mencakup URL-URL itu
too_large_line_for_google = Google hanya membaca 16.663 byte pertama dari baris ini
too_large_rule_for_yandex = Yandex melaporkan kesalahan untuk aturan yang lebih dari 1.024 karakter
too_large_help_rule = aturan cukup berisi bagian awal URL; persingkat, tetapi sisakan secukupnya agar tetap berbeda dari URL halaman lain
too_large_rule_count = Yandex melaporkan kesalahan jika ada lebih dari 2.048 aturan, dan ini aturan ke-2.049
too_large_help_rule_count = ganti setiap daftar panjang dengan folder atau pola yang hanya mencakup URL-URL itu

truncated_agent_summary = Nama yang dipotong Google menjadi nama crawler lain
truncated_agent_explanation = Pencocok aturan milik Google, yang juga dipakai crawler lain, membaca nama hanya sampai spasi, angka, atau titik pertama. kapu melaporkannya hanya jika bagian yang tersisa adalah nama crawler yang dikenal, atau nama lain dalam file.
truncated_agent_finding = Google membaca nama ini sebagai { $token }, jadi grup ini berlaku untuk crawler itu
truncated_agent_help = tulis nama crawler dengan persis

unknown_directive_summary = Kata sebelum titik dua yang tidak dikenal crawler
unknown_directive_explanation = File tetap valid, tetapi crawler utama mengabaikan baris itu. Ini termasuk Host, yang tidak didukung lagi oleh Yandex sejak 2018.
unknown_directive_host = Host hanya pernah dibaca oleh Yandex, yang tidak mendukungnya lagi sejak 2018
unknown_directive_help_host = hapus baris ini, lalu alihkan host lain ke host utama dengan status 301
unknown_directive_finding = crawler utama tidak mengenal { $word }, dan mengabaikan baris ini
unknown_directive_help = hapus baris ini, kecuali jika Anda tahu ada crawler yang membacanya

unreachable_sitemap_summary = Peta situs di host yang tidak dapat dijangkau crawler mana pun
unreachable_sitemap_explanation = Situs yang dibuat dengan setelan pengembangan sering mencantumkan peta situsnya di `localhost`, alamat privat, atau nama internal. Mesin pencari tidak dapat mengambilnya di sana. kapu menilai hanya dari namanya. kapu tidak melaporkan `example.com`, `.example`, dan `.test` dengan `https://` biasa, yang dipakai dalam panduan untuk mewakili situs sungguhan.
unreachable_sitemap_own_computer = mesin pencari tidak dapat mengambil peta situs ini, karena { $host } adalah alamat yang hanya berfungsi di komputer Anda sendiri
unreachable_sitemap_private_network = mesin pencari tidak dapat mengambil peta situs ini, karena { $host } hanya berfungsi di dalam jaringan privat
unreachable_sitemap_no_such_host = mesin pencari tidak dapat mengambil peta situs ini, karena { $host } bukan nama situs di internet
unreachable_sitemap_placeholder = { $host } tampak seperti alamat contoh, jadi mesin pencari tidak akan menemukan peta situs Anda di sana
unreachable_sitemap_malformed = mesin pencari tidak dapat mengambil peta situs ini, karena host atau port-nya tidak valid
unreachable_sitemap_help = tulis alamat publik situs Anda; jika file ini dibuat oleh program, atur URL situs di program itu

unrendered_template_summary = Kode template atau front matter yang tertinggal dalam file
unrendered_template_explanation = Generator situs atau server seharusnya sudah mengganti kode ini, tetapi crawler menerimanya apa adanya. Akibatnya, peta situs tidak ditemukan, aturan tidak memblokir apa pun, dan baris di dalam suatu kondisi selalu berlaku. Temuan ini menggantikan temuan lain yang ditimbulkan kode itu. Aturan yang tampaknya ditujukan untuk link rusak, seperti `Disallow: /*{"{{"}`, tidak dilaporkan; untuk aturan lain, sembunyikan temuannya dengan `# kapu: ignore[unrendered-template]`.
unrendered_template_value = kode template { $text } tidak pernah diganti, jadi crawler menganggapnya teks biasa
unrendered_template_comment = kode template { $text } tidak pernah diganti; crawler menganggap `#` di dalamnya sebagai awal komentar, dan mematuhi bagian baris yang tersisa
unrendered_template_control = kode template { $text } tidak pernah dijalankan, jadi crawler mematuhi semua baris di sekitarnya, apa pun kondisinya
unrendered_template_help = sajikan file yang dihasilkan template, atau tulis sendiri apa yang seharusnya ada di sini
unrendered_template_front_matter = front matter ini, yang berakhir di baris { $last }, ditujukan untuk generator situs dan seharusnya tidak sampai ke crawler
unrendered_template_help_front_matter = sajikan file yang dihasilkan generator, atau hapus baris-baris ini

## logs.ftl

logs_title = Laporan log perayapan
logs_heading_conclusions = Yang ditunjukkan log
logs_heading_warnings = Yang mungkin membuat hasil ini keliru
logs_heading_reading = Cara log dibaca
logs_see_reading = Lihat cara log dibaca, dan apa yang tidak diperiksa.

logs_headline = { $visits }.
logs_headline_of_day = { $visits }, pada { $day }.
logs_headline_of_days = { $visits }, dari { $first } sampai { $last }.
logs_requests_by_crawlers = { $requests } permintaan oleh { $crawlers } crawler

logs_much_unread = Laporan ini tidak menyertakan { $number } dari { $lines } baris log, karena baris itu tidak dapat dibaca.
logs_absent = Dalam laporan ini tidak ada permintaan dari { $agents }.
logs_no_crawler_came = Dalam laporan ini tidak ada permintaan dari crawler.
logs_no_chosen_crawler_came = Dalam laporan ini tidak ada permintaan dari crawler yang dipilih.
logs_all_left_out = Tidak ada baris log untuk waktu dan host yang dipilih.
logs_engine_failures = { $agent } ditolak, atau mendapat kesalahan server, pada { $number } dari { $requests } permintaannya. Jika begitu, mesin pencari mengurangi perayapan, dan mungkin mengeluarkan halaman itu dari hasil pencarian.
logs_engine_without_robots_txt = { $agent } tidak berhasil mendapatkan robots.txt dalam { $requests } permintaan. Setelah terjadi kesalahan server pada file itu, mesin pencari mungkin berhenti merayapi seluruh situs.
logs_engine_errors = { $agent } mendapat kesalahan pada { $number } dari { $requests } permintaannya.
logs_more_engines = Server juga menolak { $agents }.
logs_no_engine = Dalam laporan ini tidak ada permintaan dari mesin pencari.
logs_violator = { $agent } mengirim { $requests } permintaan yang dilarang baginya oleh robots.txt. Server melayani { $served } dan menolak { $refused }.
logs_none_served_since = Permintaan terakhir kali dilayani pada { $time } UTC, dan yang sesudahnya ditolak.
logs_none_refused_since = Permintaan terakhir kali ditolak pada { $time } UTC, dan yang sesudahnya dilayani, jadi mungkin ada pemblokiran yang tidak berfungsi lagi.
logs_could_not_read_file = { $agent } tidak selalu berhasil mendapatkan robots.txt, jadi mungkin tidak mengetahui aturannya.
logs_maybe_own_tool = Cari tahu dulu crawler apa ini sebelum Anda memblokirnya: mungkin crawler ini bekerja untuk Anda atau pengunjung Anda.
logs_engine_maybe_forged = Periksa alamat crawler ini sebelum Anda memblokirnya: pihak lain sering memakai nama mesin pencari.
logs_engine_maybe_old = Sebelum memblokir mesin pencari, periksa apakah aturannya lebih baru daripada permintaan ini.
logs_more_violators = { $agents } juga meminta URL yang dilarang.
logs_no_violations = Tidak ada crawler dalam laporan ini yang meminta URL yang dilarang baginya oleh robots.txt.
logs_no_robots = Tidak ada robots.txt yang diberikan, jadi pelanggaran tidak dicari.
logs_see_warnings = Namun, tidak semuanya dapat diperiksa; lihat peringatannya.
logs_block_works =
    Pemblokiran terhadap { $agents } berfungsi. Server menolak { $requests ->
        [1] satu-satunya permintaan yang dilarang
       *[other] semua permintaan yang dilarang, sebanyak { $requests }
    }.
logs_engine_blocked = Server menolak setiap permintaan terlarang dari { $agents }. Pastikan Anda memang ingin mencegah mesin pencari mengakses URL itu.
logs_always_refused = Server menolak setiap permintaan halaman dari { $agents }.
logs_partly_refused = Server menolak { $refused } dari { $requests } permintaan { $agent }, dan melayani { $served }.
logs_impostors = Crawler palsu mengirim { $requests } permintaan dengan memakai nama { $agents }. Permintaan itu dihitung terpisah.
logs_impostors_violations = Dari jumlah itu, { $number } meminta URL yang dilarang, dan server melayani { $served }.
logs_never_crawled = Dari { $total } URL di peta situs, { $number } tidak diambil crawler mana pun selama periode laporan ini.
logs_never_crawled_by = Selama periode laporan ini, { $agent } tidak mengambil { $number } dari { $total } URL di peta situs.
logs_all_crawled = Setiap URL di peta situs (seluruhnya { $total }) diminta oleh setidaknya satu crawler dalam laporan ini.
logs_draft_loses = Draf ini akan memblokir { $requests } permintaan yang dikirim { $agents }. File saat ini mengizinkan permintaan itu.
logs_purpose_shares = Dari seluruh permintaan crawler, { $shares }.
logs_purpose_share = { $percent }% untuk { $purpose }
logs_unknown_bots = keperluan yang tidak diketahui
logs_hint_enforce = Untuk menolak permintaan terlarang di server Anda, { $command } mengubah robots.txt menjadi baris konfigurasi nginx, Apache, atau Caddy.

logs_unparsed = { $number } dari { $lines } baris tidak dapat dibaca. Baris itu mungkin terpotong, atau berisi hal lain.
logs_unread_line = Ini tidak dapat dibaca: { $line }
logs_unread_log = Tidak ada baris di { $log } yang dapat dipakai.
logs_cut_off = { $log } terpotong. Baris sebelum bagian itu tetap dihitung.
logs_without_user_agent = { $number } dari { $lines } baris tidak memiliki kolom User-Agent, jadi pengirimnya tidak diketahui.
logs_blank_user_agent = { $number } dari { $lines } baris memiliki User-Agent yang kosong atau disembunyikan. Jika ada proxy yang membuang header itu, ada crawler yang tidak tercatat dalam laporan ini.
logs_without_time = { $number } dari { $lines } baris tidak memiliki waktu yang dapat dibaca kapu, jadi angka per hari dan per menit terlalu rendah.
logs_without_time_counted = { $number } dari { $lines } baris tidak memiliki waktu, dan tetap dihitung terlepas dari tanggal yang dipilih.
logs_without_host = { $number } dari { $lines } baris tidak menyebut host, dan tetap dihitung terlepas dari host yang dipilih.
logs_without_path = Log tidak mencatat jalur untuk { $requests } permintaan crawler, jadi kapu tidak dapat mengetahui apa yang diminta.
logs_without_status = Log tidak mencatat status untuk { $requests } permintaan crawler, jadi kapu tidak dapat mengetahui respons yang diterima.
logs_several_hosts = Log berisi permintaan untuk { $hosts }, dan semuanya dihitung sebagai satu situs.
logs_control_token = { $agent } hanya mengatur bagaimana halaman boleh digunakan. Nama ini tidak mengambil apa pun, jadi tidak ada di log mana pun.
logs_sitemap_unread = { $files } peta situs tidak dapat dibaca secara utuh, jadi ada URL yang terlewat. { $cause }.
logs_sitemap_flawed = Peta situs bermasalah, jadi sebagian entrinya mungkin tidak dihitung. Masalah pertama ada di { $flaw }.
logs_ranges_unused = Ada daftar alamat yang tidak dipakai, karena di log tidak ada crawler atau operator bernama { $name }.
logs_unverified = { $requests } permintaan dari { $agent } tidak dapat diperiksa, karena log tidak mencatat alamat IP publik, atau DNS tidak dapat memastikannya. kapu menghitung permintaan seperti itu sebagai asli.
logs_impostors_forwarded = Proxy dengan alamat publik mungkin telah meneruskan { $requests } permintaan yang memakai nama { $agent }. kapu menghitungnya sebagai crawler palsu. Jika proxy itu CDN Anda, permintaan itu mungkin asli.
logs_mostly_impostors = Sebagian besar permintaan yang mengaku sebagai { $agent } tidak berasal dari alamat crawler itu. Jika situs berada di balik CDN, atau daftar alamatnya sudah lama atau untuk crawler lain, permintaan itu mungkin asli.
logs_no_query = Tidak ada URL di log yang memiliki kueri. Jika server tidak mencatat kueri, aturan yang mengandung `?` tidak dapat diperiksa.
logs_rewritten_urls = Sebagian besar permintaan ditujukan ke /index.php. Jika server mencatat URL setelah menulis ulang URL itu, kapu tidak dapat melihat apa yang diminta.
logs_captures_cut = HAProxy tampaknya memotong User-Agent pada { $bytes } byte, sehingga Googlebot dan crawler lain tidak terlihat. Rekam header itu dengan `len 512`.
logs_table_is_approximate = Entri tabel ini terlalu banyak untuk disimpan, jadi mungkin ada baris yang hilang, dan angkanya mungkin terlalu rendah.
logs_dns_given_up = Server DNS tidak merespons, jadi tidak ada alamat yang diperiksa lewat DNS.
logs_dns_failures = DNS tidak memberi jawaban untuk { $addresses } alamat.
logs_dns_over_limit = Hanya { $addresses } alamat pertama yang diperiksa lewat DNS.

logs_hint_see = { $note } Lihat { $flags }.

logs_formats = kapu membaca { $formats }.
logs_lines_in_format = { $lines } baris sebagai { $format }
logs_format_name =
    { $format ->
        [combined] format combined
        [common] format common
        [json] JSON
        [w3c] format W3C
        [csv] CSV
        [akamai] format Akamai
        [alb] format AWS Application Load Balancer (ALB)
        [azure] format Azure
        [caddy] format Caddy
        [cloudflare] format Cloudflare
        [cloudfront] format CloudFront
        [elb] format AWS Classic Load Balancer (ELB)
        [envoy] format Envoy
        [fastly] format Fastly
        [google-cloud] format Google Cloud
        [haproxy] format HAProxy
        [netlify] format Netlify
        [nginx-proxy-manager] format Nginx Proxy Manager
        [s3] format Amazon S3
        [traefik] format Traefik
        [vercel] format Vercel
       *[custom] format yang diberikan
    }
logs_format_in_wrapper =
    { $wrapper ->
        [docker] { $format } di dalam baris Docker
        [kubernetes] { $format } di dalam baris Kubernetes
        [syslog] { $format } di dalam baris syslog
        [json] { $format } di dalam JSON pengumpul log
        [timestamp] { $format } dengan waktu di depannya
       *[text] { $format } dengan teks lain di depannya
    }
logs_addresses = Asal alamat crawler: { $kinds }.
logs_address_kind =
    { $kind ->
        [connection] koneksi
        [forwarded] alamat yang diteruskan
        [private] hanya alamat privat
       *[missing] tanpa alamat
    } ({ $requests } permintaan)
logs_before_since = { $number } dari { $lines } baris berasal dari sebelum tanggal yang dipilih, dan tidak dihitung.
logs_other_hosts = { $number } dari { $lines } baris ditujukan untuk host lain, dan tidak dihitung.
logs_other_crawlers = Laporan ini tidak menyertakan { $requests } permintaan dari crawler yang tidak dipilih.
logs_repeated = { $number } dari { $lines } baris mengulang permintaan yang sama, dan tidak dihitung.
logs_without_zone = Log berisi waktu tanpa zona. Waktu itu dianggap UTC.
logs_haproxy_guess = HAProxy tidak menyebut nama header yang dicatatnya, jadi kapu membedakannya berdasarkan bentuknya.
logs_user_agent_guess = Di sebagian baris, User-Agent berada di tempat yang tidak lazim, jadi kapu mengenalinya dari bentuknya.
logs_address_guess = Ada baris yang memuat alamat IP setelah User-Agent, dan kapu menganggapnya alamat pengunjung. Jika itu alamat server Anda sendiri, hasil pemeriksaan alamat keliru.
logs_few_blank_user_agents = Laporan ini tidak menyertakan { $requests } permintaan dengan User-Agent kosong.
logs_sitemap_hosts = Peta situs berisi URL di beberapa host. Hanya jalurnya yang dibandingkan dengan log.
logs_nobody_checked = Siapa pun dapat mengaku sebagai crawler, dan tidak ada alamat yang diperiksa.
logs_some_checked = Alamat hanya diperiksa untuk { $agents }. Siapa pun dapat mengaku sebagai salah satu crawler lainnya.
logs_judged_by_today = Permintaan lama dinilai dengan robots.txt yang berlaku saat ini.
logs_some_approximate = Daftar yang ditandai sebagai perkiraan memiliki terlalu banyak entri untuk disimpan, jadi angkanya mungkin terlalu rendah. Angka totalnya tepat.

logs_tile_lines = baris dibaca
logs_tile_unread = baris tidak dibaca
logs_tile_requests = permintaan crawler
logs_tile_crawlers = crawler
logs_tile_violations = pelanggaran
logs_tile_impostors = permintaan crawler palsu

logs_chart_busiest = Crawler paling aktif
logs_chart_busiest_legend = Kuning tua: crawler ini meminta sesuatu yang dilarang baginya.
logs_chart_days = Permintaan crawler pada hari-hari terakhir

logs_table_purposes = Keperluan
logs_table_crawlers = Crawler
logs_table_impostors = Crawler palsu
logs_table_violations = Pelanggaran
logs_table_blocks = Apakah pemblokiran berfungsi?
logs_table_errors = URL yang menghasilkan kesalahan
logs_table_sitemap = Seberapa banyak isi peta situs yang diambil tiap crawler
logs_table_never_crawled = URL peta situs yang tidak pernah diambil
logs_table_urls = URL yang paling sering diambil
logs_table_pace = Kecepatan dibandingkan dengan Crawl-delay
logs_table_draft = Yang akan diubah oleh draf
logs_table_draft_urls = URL paling sering dikunjungi yang terdampak draf
logs_table_hosts = Host
logs_table_folders = Folder
logs_table_parameters = Parameter kueri
logs_table_suggestions = Aturan yang disarankan
logs_table_rule_hits = Permintaan untuk jalur tiap aturan
logs_table_unused_rules = Aturan yang tidak menjadi penentu bagi permintaan mana pun
logs_approximate = { $title } (perkiraan)

logs_remark_blocks = Ditolak berarti 401, 403, 429, atau 444, dan dilayani berarti 2xx atau 304. Permintaan untuk robots.txt tidak disertakan.
logs_remark_blocks_of_violations = Ini adalah permintaan yang dilarang robots.txt. Ditolak berarti 401, 403, 429, atau 444, dan dilayani berarti 2xx atau 304.
logs_remark_errors = Ini adalah { $listed } dari { $total } permintaan yang mendapat kesalahan.
logs_remark_first = Ini adalah { $listed } yang pertama dari { $total }.
logs_remark_unused_rules = Tidak ada crawler dalam laporan ini yang meminta jalur ini. Untuk Disallow, memang itu yang Anda inginkan.
logs_more_rows = … dan { $number } lainnya

logs_column_address = alamat
logs_column_becomes = menjadi
logs_column_claims = mengaku sebagai
logs_column_crawler = crawler
logs_column_crawlers = crawler
logs_column_delay = jeda
logs_column_example = contoh
logs_column_fetched = diambil
logs_column_folder = folder
logs_column_gains = menjadi diizinkan
logs_column_host = host
logs_column_last_served = terakhir dilayani (UTC)
logs_column_line = baris
logs_column_loses = menjadi diblokir
logs_column_megabytes = MB
logs_column_minutes_too_fast = menit dengan laju berlebih
logs_column_never_fetched = tak pernah diambil
logs_column_other = lainnya
logs_column_parameter = parameter
logs_column_peak = puncak per menit
logs_column_per_day = per hari
logs_column_purpose = keperluan
logs_column_refused = ditolak
logs_column_requests = permintaan
logs_column_requests_saved = permintaan dihemat
logs_column_robots_txt = robots.txt
logs_column_rule = aturan
logs_column_served = dilayani
logs_column_status = status
logs_column_statuses = status
logs_column_url = URL
logs_column_violations = pelanggaran

logs_impostors_of = { $agent } palsu
logs_status_share = { $percent }% { $class }xx
logs_fetched = diambil
logs_not_fetched = tidak tercatat
logs_rule_at_line = baris { $line }: { $rule }
logs_other_rules = aturan lain
logs_seconds = { $seconds } detik
logs_ignores_delay = tidak membaca baris itu
logs_allowed = diizinkan
logs_blocked = diblokir

## noindex.ftl

noindex_visible = robots.txt tidak menghalangi: mesin pencari boleh mengambil semua URL ini.
noindex_visible_to = robots.txt tidak menghalangi: { $agents } boleh mengambil semua URL ini.
noindex_blocked = Tidak semua noindex ini akan terlihat: { $number } aturan di robots.txt menghalanginya. Tambahkan noindex dulu, baru ubah aturan itu.
noindex_partly_blocked = { $number } aturan di robots.txt akan membuat noindex tidak terlihat di sebagian URL, jika situs Anda memiliki URL semacam itu.
noindex_may_be_more = File ini terlalu rumit untuk menemukan semuanya.
noindex_undecided = robots.txt ini terlalu rumit untuk memastikan apakah crawler dapat melihat noindex.
noindex_unchecked = robots.txt Anda tidak diperiksa. Crawler hanya melihat noindex di halaman yang boleh diambil menurut robots.txt.
noindex_hint_check = { $what } { $flag } memeriksa hal itu.

noindex_obstacle = baris { $line } ({ $rule }) melarang { $agents } mengambil URL seperti { $url }
noindex_more_obstacles = begitu juga baris { $lines }
noindex_help_remove = hapus baris { $line }
noindex_help_replace = ganti baris { $line } dengan { $rule }
noindex_help_allow = tambahkan { $allows } di bawah baris { $line }. Menghapus baris itu juga akan mengizinkan URL lain, misalnya { $url }
noindex_help_remove_broad = { $remove }, tetapi ingat bahwa ini juga mengizinkan URL lain, misalnya { $url }
noindex_help_if_they_exist = jika situs Anda tidak memiliki URL semacam itu, jangan ubah apa pun. Jika ada, { $help }

noindex_note_platforms = sebagai gantinya, di WordPress dan Blogger satu halaman dapat diberi noindex lewat setelan
noindex_hint_platforms = { $what }; { $flag } menunjukkan letaknya
noindex_note_head = taruh tag ini di dalam `<head>`, dan hanya di halaman yang tidak boleh muncul di hasil pencarian
noindex_note_wordpress = di WordPress, noindex untuk satu halaman memerlukan plugin SEO. Edit postingan atau halamannya. Dengan Yoast SEO, buka Advanced lalu jawab Tidak (No) pada "Allow search engines to show this content in search results?". Dengan Rank Math, buka Advanced lalu centang No Index
noindex_note_blogger = di Blogger, buka Setelan (Settings), masuk ke Crawler dan pengindeksan (Crawlers and indexing), lalu aktifkan "Enable custom robots header tags". Setelah itu, edit postingan atau halamannya, buka Custom robots tags, lalu aktifkan noindex

noindex_comment_nginx =
    Taruh baris-baris ini di dalam blok server situs, di atas semua rewrite atau return.
    nginx hanya memakai baris add_header dari blok terdalam yang memilikinya. Jadi, ulangi add_header
    ini di tiap location yang punya add_header sendiri, dan salin yang ada di blok http ke blok ini.
noindex_comment_apache =
    Taruh baris-baris ini di .htaccess pada folder teratas situs, atau di virtual host-nya.
    Baris-baris ini memerlukan mod_headers.
noindex_comment_caddy = Taruh baris-baris ini di dalam blok situs pada Caddyfile.
noindex_comment_headers =
    Taruh baris-baris ini di file _headers, dalam folder yang Anda publikasikan.
    Baris-baris ini berlaku untuk file statis, bukan untuk halaman yang dibuat oleh fungsi.

noindex_warning_other_pages = { $pattern } juga menyembunyikan URL seperti { $url }. Untuk satu halaman itu saja, gunakan { $exact }
noindex_warning_each_needs_the_tag = { $pattern } berarti setiap URL yang awalnya seperti ini. Izinkan semuanya hanya jika masing-masing adalah halaman yang memuat tag ini. Untuk satu halaman itu saja, gunakan { $exact }
noindex_note_queries = { $pattern } tidak mencakup URL yang diikuti parameter. Agar itu juga tercakup, tambahkan { $with_query }
noindex_note_headers_match_more = cakupan `_headers` sedikit lebih luas daripada pola: kedua layanan hosting mengabaikan parameter, dan Netlify juga mengabaikan perbedaan huruf besar-kecil serta garis miring di akhir
noindex_warning_whole_site = { $pattern } berarti semua halaman, jadi ini membuat seluruh situs hilang dari hasil pencarian. Untuk beranda saja, gunakan `/$`
noindex_warning_no_head = tag tidak dapat menyembunyikan { $pattern }, karena hanya halaman web yang dapat memuat tag. Sebagai gantinya, atur server agar mengirim header-nya
noindex_warning_html_ending = Cloudflare Pages menyajikan halaman tanpa `.html`, sehingga { $pattern } tidak cocok dengannya. Berikan juga alamat tanpa akhiran itu

noindex_warning_only_for = noindex ini hanya untuk { $agents }, jadi mesin pencari lain mungkin masih menampilkan halamannya
noindex_warning_name_unconfirmed = kapu tidak dapat memastikan bahwa noindex dengan nama ini dipatuhi oleh { $agents }
noindex_warning_no_search_engine = noindex ditujukan untuk hasil pencarian, dan mungkin tidak berarti apa-apa bagi { $agents }. Untuk menghentikan perayapan atau pelatihan AI, blokir crawler itu di robots.txt
noindex_warning_names_joined = layanan hosting ini menggabungkan nilai-nilainya menjadi satu header, dan mesin pencari mungkin tidak menemukan nama kedua di dalamnya

noindex_refusal_no_patterns = tidak ada jalur yang diberikan; sebutkan setidaknya satu
noindex_refusal_too_long = ini terlalu panjang untuk konfigurasi server; berikan bagian awalnya saja
noindex_refusal_query = `_headers` tidak dapat mencocokkan bagian setelah `?`; sebagai gantinya, pasang tag meta di halaman-halaman itu
noindex_refusal_wildcards = `_headers` hanya menerima satu `*` dalam satu jalur; berikan satu pola untuk setiap folder
noindex_refusal_open_end = `_headers` hanya menerima satu `*` dalam satu jalur, sedangkan pola ini memerlukan satu lagi untuk bagian akhirnya; gunakan { $pattern } jika URL-nya berakhir di situ
noindex_refusal_special_text = `_headers` tidak punya cara yang aman untuk mencocokkan { $text }; berikan pola yang lebih pendek tanpa teks itu
noindex_refusal_too_many = `_headers` menerima paling banyak { $max } jalur; gunakan satu pola untuk mencakup seluruh folder

## page.ftl

open_too_large = File ini lebih besar dari { $mebibytes } MiB, padahal crawler hanya membaca 500 KiB pertama dari robots.txt. Pastikan Anda memilih file yang benar.
open_binary = Ini bukan file teks. Mungkin ini dokumen Word, gambar, atau file ZIP. robots.txt harus berupa teks biasa.
open_lines = baris { $lines }
open_was_utf16 = File ini disimpan sebagai UTF-16, dan Google tidak melihat aturan apa pun dalam file seperti itu. Salinan Anda di sini disimpan sebagai UTF-8, yang dapat dibaca semua crawler. Aturannya akan mulai berlaku untuk Google saat Anda memublikasikannya, jadi baca dulu aturannya.
open_was_damaged = File ini berisi beberapa karakter yang tidak valid dalam UTF-8, yaitu encoding yang diharapkan crawler.
open_was_other_encoding = File ini tidak disimpan sebagai UTF-8, yaitu encoding yang diharapkan crawler. Encoding-nya tampaknya { $encoding }. Salinan Anda di sini disimpan sebagai UTF-8.
open_comments_change = Saat disimpan, yang berubah hanya komentar, di { $lines }. Crawler mengabaikan komentar, jadi aturannya bekerja seperti sebelumnya.
open_directives_change = Saat disimpan, karakter khusus di { $lines } berubah. Crawler mungkin salah membacanya di file asli. Setelah disimpan, aturan di baris tersebut mungkin cocok dengan alamat yang berbeda. Periksa sebelum Anda memublikasikannya.
open_comments_change_too = Komentar juga berubah, di { $lines }.
open_characters_lost = Karakter yang tidak terbaca ditampilkan sebagai { "\uFFFD" }, di { $lines }. Ketik ulang karakter itu.

overview_yes = Ya
overview_no = Tidak
overview_undecided = Tidak pasti

overview_except_paths = Ya, kecuali { $number } jalur
overview_except_some_paths = Ya, kecuali beberapa jalur
overview_google_open = File ini mengizinkan Google mengunjungi semua halaman.
overview_google_limited = File ini mengizinkan Google mengunjungi beranda Anda, dan setiap halaman yang tidak diblokir oleh aturan.
overview_smaller_engines_blocked = File ini memblokir { $agents } sepenuhnya.
overview_google_blocked =
    { $standing ->
        [closed] Tidak
        [mostly-closed] Hanya sebagian
       *[home-page-blocked] Beranda diblokir
    }
overview_google_blocked_detail =
    { $standing ->
        [closed] File ini memblokir seluruh situs untuk Google. Halaman Anda akan hilang dari hasil pencariannya, atau tampil tanpa deskripsi.
        [mostly-closed] File ini memblokir situs untuk Google, dengan beberapa pengecualian. Semua halaman lainnya akan hilang dari hasil pencariannya, atau tampil tanpa deskripsi.
       *[home-page-blocked] File ini memblokir beranda Anda untuk Google. Halaman itu akan hilang dari hasil pencariannya, atau tampil tanpa deskripsi.
    }
overview_posts_blocked = Postingan Anda mungkin diblokir
overview_posts_blocked_detail = Baris { $line } memblokir alamat seperti { $path }, padahal banyak situs memakai alamat seperti itu untuk postingannya. Uji beberapa halaman Anda sendiri.
overview_bing_blocked = Ya, tetapi Bing diblokir
overview_bing_blocked_detail =
    { $standing ->
        [closed] Google boleh berkunjung, tetapi file ini memblokir seluruh situs untuk Bing.
        [mostly-closed] Google boleh berkunjung, tetapi file ini memblokir sebagian besar situs untuk Bing.
       *[home-page-blocked] Google boleh berkunjung, tetapi file ini memblokir beranda Anda untuk Bing.
    }
overview_others_blocked_too = Mesin pencari yang tidak disebut dalam file ini juga diblokir sepenuhnya.
overview_others_blocked = Ya, tetapi yang lain diblokir
overview_others_blocked_detail =
    { $standing ->
        [closed] Google dan Bing boleh berkunjung, tetapi file ini memblokir seluruh situs untuk mesin pencari yang tidak disebut di dalamnya.
        [mostly-closed] Google dan Bing boleh berkunjung, tetapi file ini memblokir sebagian besar situs untuk mesin pencari yang tidak disebut di dalamnya.
       *[home-page-blocked] Google dan Bing boleh berkunjung, tetapi file ini memblokir beranda Anda untuk mesin pencari yang tidak disebut di dalamnya.
    }
overview_check_the_file = Periksa dulu file ini
overview_wrong_kind = Ini bukan robots.txt biasa, jadi Google mungkin tidak menemukan aturan di dalamnya. Jika Anda salah menempel atau salah membuka file, jawaban untuk file Anda yang sebenarnya mungkin berbeda.
overview_oversize = File ini terlalu besar, jadi Google hanya membaca 500 KiB pertamanya. Aturan setelah batas itu tidak berpengaruh.
overview_search_undecided = File ini terlalu rumit untuk memastikannya. Uji halaman penting Anda satu per satu.

overview_ai_all_detail = Menurut file ini, semua crawler pelatihan AI yang dikenal (ada { $total }) boleh masuk: { $agents }. Itu pilihan Anda, bukan kesalahan.
overview_ai_some = Sebagian bisa
overview_ai_some_detail = File ini memblokir sepenuhnya { $shut_out } dari { $total } crawler pelatihan AI yang dikenal. { $agents } masih boleh masuk.
overview_ai_parts = Hanya di bagian tertentu
overview_ai_parts_detail = File ini memblokir situs untuk crawler pelatihan AI, tetapi beberapa bagian tetap diizinkan untuk { $agents }.
overview_ai_none_detail = File ini meminta semua crawler pelatihan AI yang dikenal (ada { $total }) untuk tidak masuk. Itu hanya imbauan, dan sebagian crawler mengabaikannya.
overview_ai_undecided = File ini terlalu rumit untuk memastikannya bagi setiap crawler.

overview_mistakes = { $number } kesalahan
overview_mistakes_wrong_kind = Ini bukan robots.txt biasa. Mungkin ini halaman web, pesan kesalahan, atau file yang disimpan dalam format yang salah.
overview_mistakes_oversize = File ini melebihi batas 500 KiB yang dibaca crawler. Persingkat isinya.
overview_errors_detail = Ada { $number } kesalahan serius: crawler tidak akan melakukan apa yang tampaknya diminta file ini.
overview_warnings_detail =
    { $number ->
        [1] Ada satu hal dalam file ini yang mungkin tidak bekerja seperti yang Anda inginkan.
       *[other] Ada beberapa hal dalam file ini yang mungkin tidak bekerja seperti yang Anda inginkan.
    }
overview_no_mistakes = Tidak ada kesalahan
overview_no_mistakes_detail =
    { $notes ->
        [0] Tidak ditemukan kesalahan dalam file ini.
       *[other] Tidak ditemukan kesalahan. Ada { $notes } catatan yang mungkin ingin Anda baca.
    }

review_harm_closed = Ini memblokir seluruh situs untuk { $who }.
review_harm_mostly_closed = Ini memblokir sebagian besar situs untuk { $who }.
review_harm_result = Halaman yang diblokir akan hilang dari hasil pencarian di mesin pencari tersebut.
review_harm_home_page = Ini memblokir beranda Anda untuk { $who }. Beranda akan hilang dari hasil pencarian, atau tampil tanpa deskripsi.
review_harm_posts = Ini memblokir alamat seperti { $path } untuk Google. Jika postingan Anda memakai alamat seperti itu, postingan tersebut akan hilang dari hasil pencarian Google.
review_harm_undecided = Kedua file ini terlalu rumit untuk dibandingkan seluruhnya, jadi perubahan ini mungkin memblokir Google Penelusuran dari halaman yang tidak tercantum di sini. Uji dulu halaman penting Anda.
review_unnamed_engines = semua mesin pencari yang tidak disebut dalam file
review_other_engines = mesin pencari lain
review_other_crawlers = { $number } crawler pencarian lain

live_file = file di situs Anda
live_draft = draf Anda
live_identical = Draf Anda sudah tayang. File di situs Anda sama dengan draf.
live_equivalent = Penulisan file di situs Anda berbeda dari draf Anda, tetapi artinya sama bagi crawler.
live_absent = Draf Anda belum tayang. Situs Anda belum memiliki robots.txt.
live_unreadable = Draf Anda belum tayang. Yang diberikan situs Anda bukan robots.txt biasa: mungkin halaman web, atau file yang disimpan dalam format yang salah.
live_different = Draf Anda belum tayang. File di situs Anda berbeda.
live_other_settings = Draf Anda belum tayang. File di situs Anda memblokir halaman yang sama, tetapi peta situs atau setelan lainnya berbeda.
live_undecided = File di situs Anda tidak sama dengan draf Anda. Keduanya terlalu rumit untuk memastikan apakah crawler memperlakukannya dengan sama.

change_empty = Ketik sesuatu di kotak terlebih dahulu.
change_several_addresses = Ketik alamat satu per satu, tanpa spasi atau koma. Jika alamatnya sendiri berisi spasi, ganti spasi itu dengan `%20`, dan koma dengan `%2C`.
change_not_an_address = { $text } bukan alamat di sebuah situs. Salin alamatnya dari browser Anda, atau ketik seperti `/private/`, tanpa tanda kutip, `*`, atau `$`.
change_path_on_server = { $text } tampak seperti lokasi di pengelola file hosting Anda. Ketik hanya bagian setelah nama situs Anda di browser: di sana, `public_html/private` menjadi `/private/`.
change_whole_site = { $text } berarti seluruh situs, bukan satu folder. Tambahkan nama foldernya, seperti `/private/`. Jika Anda memang ingin memblokir seluruh situs, ketik `/` saja.
change_file_for_folder = { $text } tampak seperti file, bukan folder. Ketik folder tempat file itu berada, atau blokir jenis filenya. Jika itu memang folder, akhiri dengan `/`.
change_page_for_folder = { $text } adalah alamat halaman, bukan alamat folder. Ketik foldernya saja, tanpa `?` atau `#`, atau blokir parameter setelah `?`.
change_home_page_for_page = Itu beranda Anda, yang bagi sebagian besar situs perlu muncul di hasil pencarian. Ketik alamat lengkap halaman yang tidak ingin Anda munculkan.
change_not_a_file_type = { $text } bukan jenis file yang dikenal. Ketik akhiran nama file beserta titiknya, misalnya `.pdf` atau `.jpg`.
change_too_many_file_types = Ketik paling banyak { $max } jenis file sekaligus.
change_several_parameters = Ketik parameter satu per satu, dan namanya saja, misalnya `sort`.
change_not_a_parameter = { $text } bukan parameter. Ketik nama yang ada di antara `?` dan `=`. Dalam `/shop?sort=price`, namanya adalah `sort`.
change_site_for_sitemap = { $text } adalah alamat situs, bukan alamat peta situsnya. Peta situs sering kali ada di alamat yang sama dengan tambahan `/sitemap.xml` di akhir.

change_blocked_already = Tidak ada yang berubah, karena file sudah memblokirnya.
change_open_already = Tidak ada yang berubah, karena file sudah mengizinkannya. Crawler yang namanya disebut dalam file dan diblokir sepenuhnya akan tetap diblokir.
change_named_already = Tidak ada yang berubah, karena file sudah mencantumkan peta situs ini.

change_note_host_dropped = Dari { $url }, hanya { $path } yang dipakai. Aturan hanya berlaku di situs yang memiliki file ini, tidak di subdomainnya.
change_note_still_blocked = { $path } tetap diblokir untuk { $engine }, karena { $rule } di baris { $line }.
change_note_ad_crawlers = Sebagian crawler pemeriksa iklan, misalnya AdsBot-Google, mengabaikan aturan yang ditujukan untuk semua crawler.
change_note_ad_crawlers_stay_out = Crawler berikut memeriksa iklan dan tetap diblokir karena namanya disebut dalam file: { $crawlers }. Jika Anda menampilkan atau membeli iklan, izinkan crawler tersebut di tab Crawler.
change_note_folder_case = Huruf besar dan kecil dibedakan. Aturan ini memblokir { $folder } hanya jika penulisannya persis seperti itu.
change_note_home_page_only = Aturan ini hanya mengizinkan beranda, bukan halaman di bawahnya.
change_note_file_type_case = Huruf besar dan kecil dibedakan, jadi aturan ini tidak memblokir nama yang berakhiran { $ending }. Jika ada nama seperti itu di situs Anda, tambahkan juga akhiran tersebut.
change_note_vital_file_type = Hati-hati: halaman Anda mungkin berakhiran { $ending }, atau mesin pencari mungkin memerlukan file semacam itu untuk menemukan dan menampilkan halaman Anda.
change_note_vital_parameter = Hati-hati: banyak situs memakai { $name } pada halaman, CSS, atau skrip yang diperlukan mesin pencari. Uji dulu halaman penting Anda.
change_note_any_value = Aturan ini memblokir { $name } dengan nilai apa pun, bukan hanya dengan nilai { $value }.
hide_note_exact = Ini mencakup persis { $path }, tidak termasuk halaman yang sama dengan tambahan `/` atau `?` di alamatnya.

grid_unreadable_list = Daftar URL tidak dapat dibaca: { $what }.
grid_about_list = Tentang daftar ini: { $what }.
grid_row_guess = Periksa baris ini: { $what }.
grid_several_hosts = URL ini berasal dari { $number } situs: { $hosts }. Di sini semuanya dinilai dengan satu file ini, tetapi setiap situs dan subdomain memiliki robots.txt sendiri.
grid_rows_without_verdict = { $number } baris tidak mendapat jawaban. URL harus diawali `https://`, `http://`, atau `/`, dan berada di kolom yang sama dengan URL lainnya.

## page_site.ftl

serve_too_large = Itu melebihi yang dapat diterima kapu sekaligus: batas ukurannya { $mebibytes } MiB. Coba file yang lebih kecil atau daftar yang lebih pendek.
serve_too_slow = Proses ini memakan waktu lebih dari satu menit, jadi kapu berhenti. Coba lagi, atau coba file yang lebih kecil atau daftar yang lebih pendek.
serve_started = Buka alamat itu di browser. Ctrl-C menghentikan kapu.
serve_busy = kapu sedang sibuk. Coba sebentar lagi.
serve_request_broke_off = Koneksi ke kapu terputus. Coba lagi.
serve_work_failed = kapu tidak dapat menyelesaikan ini, karena kesalahan kapu sendiri. Hal itu tidak menunjukkan apa pun tentang situs Anda.
serve_browser_not_opened = tidak ada browser yang dapat dibuka; buka sendiri { $url } di browser

site_bad_address = Itu bukan alamat web. Ketik alamat seperti `example.com`, atau salin dari kolom alamat browser Anda.
site_no_file = Situs ini tidak memiliki robots.txt, jadi crawler boleh mengambil semuanya.
site_redirected = { $url } dialihkan ke { $target }, dan crawler mengikutinya ke sana.
site_file_too_large = { $url } lebih besar dari { $mebibytes } MiB, terlalu besar untuk dimuat di sini. Google hanya membaca 500 KiB pertamanya.

site_not_read = kapu tidak dapat membaca { $url }: { $what }. { $advice }
site_trouble =
    { $trouble ->
        [local] komputer yang menjalankan kapu tidak dapat terhubung
        [no-such-name] situs dengan nama ini tidak ditemukan
        [connection-refused] situs menolak koneksi
        [no-https] situs tidak memiliki https yang berfungsi
        [bad-certificate] sertifikat keamanan situs tidak valid
        [slow] situs terlalu lama merespons
        [broken-body] responsnya terputus atau rusak
        [private-address] alamat ini ada di jaringan privat
        [bad-redirect] alamat ini dialihkan ke sesuatu yang bukan alamat web
        [too-many-redirects] alamat ini dialihkan lebih dari lima kali
        [challenge] firewall merespons dengan tes anti-bot
        [password] situs meminta kata sandi (HTTP 401)
        [forbidden] situs atau firewall-nya menolak kapu (HTTP 403)
        [too-many-requests] situs menyatakan menerima terlalu banyak permintaan (HTTP 429)
        [server-error] server mengalami kesalahan (HTTP { $status })
        [other-status] situs merespons dengan HTTP { $status }
       *[no-answer] situs tidak merespons
    }
site_trouble_advice =
    { $trouble ->
        [local] Periksa koneksi internetnya, lalu coba lagi. Hal ini tidak menunjukkan apa pun tentang situs tersebut.
        [no-such-name] Periksa ejaan alamatnya.
        [connection-refused] Periksa alamatnya. Jika situs tidak memiliki https, tulis `http://` di depan namanya.
        [no-https] Coba `http://` di depan namanya, sebagai ganti `https://`.
        [bad-certificate] Sertifikat itu mungkin sudah kedaluwarsa, atau dibuat untuk nama lain. Coba alamatnya dengan atau tanpa `www.`, atau minta penyedia hosting Anda memperbarui sertifikatnya.
        [private-address] Server kapu ini dapat dipakai orang lain, jadi kapu hanya membaca situs publik.
        [bad-redirect] Minta penyedia hosting Anda memperbaiki pengalihannya.
        [too-many-redirects] Dalam keadaan ini, Google menganggap robots.txt tidak ada. Minta penyedia hosting Anda memperbaiki pengalihannya.
        [challenge] Google mungkin mendapat respons yang berbeda. Buka alamat itu di browser Anda, lalu tempel isi yang Anda lihat di sana.
        [password] Crawler tidak memiliki kata sandi. Untuk tetap memeriksanya, buka alamat itu di browser Anda, lalu tempel isi yang Anda lihat di sana.
        [forbidden] Google mungkin mendapat respons yang berbeda. Buka alamat itu di browser Anda, lalu tempel isi yang Anda lihat di sana.
        [too-many-requests] Coba lagi dalam beberapa menit. Jika Google mendapat respons ini untuk robots.txt, Google berhenti merayapi situs selama 12 jam pertama.
        [server-error] Jika robots.txt memberikan kesalahan seperti ini, Google berhenti merayapi situs selama 12 jam pertama. Setelah itu, Google memakai salinan terakhir yang berhasil diambilnya, jika ada. Coba lagi, dan hubungi penyedia hosting Anda jika kesalahan terus terjadi.
        [other-status] Buka alamat itu di browser Anda. Jika bisa dibuka di sana, tempel isi yang Anda lihat.
       *[no-answer] Coba lagi dalam beberapa menit. Jika situs juga tidak terbuka di browser Anda, hubungi penyedia hosting Anda.
    }
site_local_failure = Komputer yang menjalankan kapu tidak dapat terhubung ke sebagian alamat, jadi alamat itu tidak diperiksa. Hal ini tidak menunjukkan apa pun tentang situs tersebut.

indexing_question =
    { $question ->
        [fetch] Bolehkah Google mengambil halaman ini?
        [index] Bolehkah Google menampilkannya di hasil pencarian?
        [follow] Bolehkah Google mengikuti link di dalamnya?
        [render] Bolehkah Google memuat CSS, skrip, dan gambarnya?
       *[also] Apakah halaman ini memberi Google perintah lain?
    }
indexing_out_of_time = kapu kehabisan waktu sebelum selesai memeriksa halaman ini, jadi tidak dapat memastikan apakah Google dapat mengindeksnya. Coba lagi dalam beberapa menit.
indexing_note_out_of_time = kapu kehabisan waktu, jadi tidak semua bagian halaman ini diperiksa.
indexing_rules_unread = kapu tidak dapat memastikan apakah Google dapat mengindeks halaman ini, karena kapu belum melihat robots.txt situsnya.
indexing_treated_differently = kapu tidak dapat memastikan apakah Google dapat mengindeks { $url }, karena situs memberi respons yang berbeda kepada pengunjung yang mengaku sebagai Googlebot. Inspeksi URL (URL Inspection) di Google Search Console menunjukkan apa yang diterima Googlebot asli.
indexing_beyond_draft = Alamat ini dialihkan ke { $url }, yang dinilai kapu menurut robots.txt yang sedang tayang di sana, bukan menurut draf Anda. Untuk menguji draf Anda, periksa alamat itu.
indexing_redirect_not_followed = kapu tidak dapat memastikan apakah Google dapat mengindeks halaman ini, karena kapu tidak sampai ke ujung pengalihannya.
indexing_endless_redirects = Google tidak dapat mengindeks halaman ini, karena pengalihannya tidak berujung.
indexing_refused_advice = Google mungkin mendapat respons yang berbeda. Inspeksi URL (URL Inspection) di Google Search Console menunjukkan apa yang diterima Google.
indexing_reason_in_doubt = kapu tidak melihat ada yang melarangnya, tetapi yang dilihatnya belum cukup untuk memastikan
indexing_reason_rules_unread = kapu tidak dapat membaca robots.txt situs ini
indexing_not_html = alamat ini tidak disajikan sebagai halaman web, jadi tidak ada tag di dalamnya yang dibaca
indexing_not_html_help = buka di browser Anda; jika beranda Anda tidak muncul, hubungi penyedia hosting Anda
indexing_bing_noindex = noindex mencegah halaman ini muncul di Bing, tetapi tidak mencegahnya muncul di Google
indexing_bing_noindex_help = jika Anda ingin halaman ini muncul di Bing, hapus tag atau header yang menyebut `bingbot`
indexing_finding_at = { $url }: { $what }

pasted_not_source = Ini bukan kode sumber lengkap sebuah halaman. Buka halamannya di browser Anda, klik kanan, lalu pilih “Lihat sumber halaman” (View page source). Setelah itu, pilih semuanya, salin, dan tempel di sini.
pasted_challenge = Ini kode sumber tes anti-bot dari firewall, bukan kode sumber halaman Anda. Tunggu sampai browser menampilkan halaman Anda yang sebenarnya, lalu salin lagi kode sumbernya.
pasted_nothing_found = Dalam kode sumber ini, tidak ada yang mencegah halaman muncul di hasil pencarian. Header-nya tidak terlihat, dan header juga bisa berisi noindex.
pasted_blocked = Google tidak dapat membaca halaman ini, karena diblokir oleh { $obstacle }.
pasted_noindex = Dengan { $tag }, halaman ini meminta Google agar tidak menampilkannya di hasil pencarian.
pasted_refresh = Halaman ini meneruskan pengunjungnya ke { $url }, jadi kemungkinan besar Google tidak mengindeks halaman ini sendiri.
pasted_canonical = Halaman ini menyebut { $url } sebagai alamat utamanya (URL kanonis), jadi kemungkinan besar Google mengindeks alamat itu, bukan halaman ini.
pasted_reason_allowed = robots.txt mengizinkannya
pasted_reason_no_address = kapu memerlukan alamat halaman untuk memastikannya
pasted_reason_no_robots = kapu memerlukan robots.txt situs ini untuk memastikannya
pasted_reason_tag = halaman ini berisi { $tag }
pasted_reason_no_tag = tidak ada tag yang melarangnya, tetapi header-nya tidak terlihat
pasted_reason_refresh = halaman ini dialihkan ke { $url } dengan meta refresh
pasted_reason_canonical = halaman ini menyebut { $url } sebagai URL kanonisnya
pasted_hidden_noindex = Google tidak dapat melihat { $tag }, karena robots.txt memblokir halaman ini. Jadi, alamatnya masih bisa muncul di hasil pencarian
pasted_hidden_noindex_help = agar halaman ini hilang dari hasil pencarian, izinkan di robots.txt dan pertahankan noindex-nya; agar muncul di hasil pencarian, hapus blokir dan noindex-nya
pasted_bing_noindex = { $tag } mencegah halaman ini muncul di Bing, tetapi tidak mencegahnya muncul di Google
pasted_bing_noindex_help = jika Anda ingin halaman ini muncul di Bing, hapus tag itu
pasted_garbled = sebuah tag robots berisi { $word }, yang bukan perintah yang dikenal Google
pasted_garbled_help = periksa ejaannya, jika Anda ingin perintah itu berlaku; ejaan yang benar adalah `noindex` dan `nofollow`
pasted_canonical_in_doubt = halaman ini menyebut { $url } sebagai alamat utamanya (URL kanonis)
pasted_canonical_in_doubt_help = bandingkan dengan kolom alamat browser Anda; jika berbeda, kemungkinan besar Google mengindeks alamat kanonis itu, bukan halaman ini
pasted_note_headers = Kode sumber tidak menunjukkan header atau status halaman. Header `X-Robots-Tag` juga bisa mencegah halaman muncul di hasil pencarian.
pasted_note_robots = kapu tidak memeriksa apakah robots.txt memblokir halaman ini. Jika diblokir, Google tidak melihat satu pun tagnya.

site_audit_page_limit = Pilih jumlah halaman dari 1 sampai { $number }.
site_audit_too_many = kapu sedang menjalankan { $number } audit. Hentikan salah satunya, atau coba lagi dalam beberapa menit.
site_audit_unknown = kapu tidak lagi menyimpan audit ini. kapu hanya menyimpan beberapa audit terakhir, dan hanya selama kapu berjalan. Mulai audit baru.
site_audit_long_delay = Proses ini lambat karena robots.txt meminta crawler menunggu { $seconds } detik di antara halaman. Anda dapat menghentikannya kapan saja, dan mendapat laporan tentang yang sudah dibaca.
site_audit_stopped = Audit dihentikan lebih awal, jadi laporan ini hanya mencakup halaman yang sudah dibaca.
site_audit_failed = Audit ini tidak memberikan hasil ({ $cause }). Pastikan alamatnya bisa dibuka di browser Anda. Jika bisa, mungkin ada firewall yang menolak kapu.

## scan.ftl

scan_summary = { $responses } dalam { $inputs } input; { $damaged } record yang rusak dilewati.
scan_responses = { $number } respons

scan_shares_title = Dari { $number } file robots.txt yang dibaca:
scan_column_crawler = Crawler
scan_column_named = Disebut
scan_column_all = Diizinkan penuh
scan_column_some = Sebagian
scan_column_none = Diblokir penuh
scan_column_exceptions = Pengecualian
scan_column_home_blocked = Tanpa beranda
scan_column_worse = Lebih dibatasi
scan_columns_explained = Pengecualian: situs tertutup kecuali beberapa jalur (termasuk dalam Sebagian). Tanpa beranda: / diblokir. Lebih dibatasi: ada yang tidak boleh diambilnya, padahal boleh diambil crawler yang tidak disebut.

scan_left_out_title = Tidak termasuk dalam persentase:
scan_left_out_revisits = kunjungan ulang: file-nya sama dengan rekaman sebelumnya
scan_left_out_redirects = pengalihan
scan_left_out_missing = tidak ada file (4xx)
scan_left_out_unreachable = tidak terjangkau (5xx, 429, atau tanpa jawaban)
scan_left_out_undecodable = isi yang tidak dapat didekode
scan_left_out_other_urls = URL selain /robots.txt

scan_remark_revisits = Persentase ini tidak mencakup file yang tidak berubah, jadi jangan mengutipnya untuk seluruh perayapan.
scan_remark_upgraded = File yang dipindai rilis sebelumnya: { $number }. Rilis itu membuang kunjungan ulang, dan tiga kolom terakhir tidak mencakup file tersebut. Untuk mendapatkan keduanya, pindai ke folder baru.
scan_remark_lost_bytes = Byte yang tidak dapat dibaca: { $number }. Byte itu, atau bagian akhir file yang hilang, mungkin berisi jauh lebih banyak record daripada yang dihitung rusak.
scan_remark_undecided = File yang terlalu sulit diputuskan, untuk crawler dengan jumlah terbanyak: { $number }.
scan_remark_not_text = File yang berupa halaman web atau hal lain, dan dihitung seperti crawler membacanya: { $number }.
scan_remark_truncated = File yang bagian akhirnya hilang: { $number }.
scan_remark_no_site = File yang tidak menyebut host, jadi tidak termasuk situs mana pun: { $number }.
scan_remark_sites = Ini jumlah respons, bukan situs. Untuk menghitung situs, muat { $file } di DuckDB lalu jalankan { $query }.

scan_html_title = Pemindaian robots.txt
scan_html_incomplete = Tabel ini belum lengkap. Input yang tidak dapat dibaca: { $number }.
scan_html_remarks = Sebelum Anda mengutip angka ini
scan_tile_responses = respons
scan_tile_files = file robots.txt
scan_tile_revisits = kunjungan ulang
scan_tile_damaged = record rusak
scan_chart_none = Diblokir sepenuhnya
scan_chart_exceptions = Tertutup dengan pengecualian
scan_chart_some = Beberapa jalur diblokir
scan_chart_all = Semua diizinkan
scan_chart_undecided = Belum diputuskan
scan_chart_shut_out = { $share } diblokir sepenuhnya

scan_resumed = proses sebelumnya sudah menyelesaikan { $number } input
scan_resumed_within = proses sebelumnya sudah menyelesaikan sebagian dari { $number } input
scan_failed = { $number } input tidak dapat dibaca

scan_tries_again = jalankan perintah yang sama untuk mencoba lagi
scan_no_responses = input tidak berisi respons HTTP, jadi tabelnya kosong
scan_other_files = { $folder } berisi file WARC, jadi file lain di dalamnya ({ $number }, misalnya { $example }) dilewati
scan_taken_for_file = { $name } dianggap sebagai satu robots.txt, meski tidak tampak seperti itu; jika isinya daftar, alirkan lewat pipe sebagai `-`
scan_damaged_records = { $input }: record rusak yang dilewati: { $number }
scan_unreadable = tidak dapat membaca { $input }: { $cause }
scan_stretch_lost = { $input }: sebagian isinya tidak dapat dibaca, atau bagian akhirnya hilang; record di sana hilang, dan jumlahnya mungkin banyak
scan_first_bad_row = { $input }: baris pertama yang dilewati: { $cause }
scan_odd_bodies = tidak ada isi di { $input } yang memiliki baris User-agent, jadi semua situs tampak mengizinkan semuanya; apakah kolomnya benar?
scan_status_assumed = { $input } berisi file tanpa `status`; masing-masing dianggap datang dengan status 200
scan_further_warnings = peringatan lainnya: { $number }

## sitemaps.ftl

sitemap_unreadable = { $cause }
sitemap_empty = isinya kosong
sitemap_not_text = isinya bukan XML maupun teks
sitemap_too_large = ukurannya lebih dari { $mebibytes } MiB
sitemap_cut_off = isinya terpotong sebelum selesai
sitemap_download_broke_off = pengunduhannya terputus, jadi sisanya tidak ada: { $cause }
sitemap_read_in_part = ukurannya lebih dari { $mebibytes } MiB, jadi sisanya tidak dibaca; pecah menjadi beberapa file
sitemap_too_many_entries = isinya lebih dari { $number } entri, jadi sisanya tidak dibaca; pecah menjadi beberapa file
sitemap_entries_too_large = entrinya memakan memori lebih dari { $mebibytes } MiB, jadi sisanya tidak dibaca; pecah menjadi beberapa file
sitemap_line_too_long = ada baris yang lebih panjang dari { $mebibytes } MiB
sitemap_markup_too_long = ada tag atau rangkaian teks yang lebih panjang dari { $mebibytes } MiB
sitemap_invalid_xml = XML-nya terputus di sekitar byte ke-{ $offset }: { $cause }
sitemap_defines_entities = file ini mendefinisikan entitas XML, yang tidak diperlukan peta situs mana pun
sitemap_nested_too_deep = elemennya bersarang lebih dari { $depth } tingkat
sitemap_no_root = file ini tidak memiliki elemen root
sitemap_web_page = ini halaman web, bukan peta situs
sitemap_unknown_root = elemen root-nya { $tag }, jadi ini bukan peta situs
sitemap_no_full_url = tidak ada URL lengkap di dalamnya, jadi ini bukan peta situs
sitemap_line_not_url = { $value } bukan URL lengkap

sitemap_over_size_limit = ukurannya lebih dari { $mebibytes } MiB, dan itu dilarang protokol; pecah menjadi beberapa file
sitemap_over_entry_limit = isinya lebih dari { $number } entri, dan itu dilarang protokol; pecah menjadi beberapa file
sitemap_damaged_gzip = data gzip-nya rusak, atau ada data lain setelah bagian akhirnya
sitemap_no_entries = tidak ada URL yang tercantum di dalamnya
sitemap_wrong_namespace = namespace-nya { $found }, padahal harus persis { $expected }; Google menolak namespace lain
sitemap_missing_namespace = file ini tidak memiliki namespace, padahal Google mewajibkannya; tambahkan { $declaration } ke tag pertamanya
sitemap_wrong_extension_namespace = namespace untuk { $prefix } adalah { $found }, padahal harus persis { $expected }
sitemap_undeclared_prefix = file ini memakai awalan { $prefix } tanpa mendeklarasikan namespace-nya; mesin pencari mungkin menolak file ini
sitemap_bare_ampersand = tanda `&` yang berdiri sendiri harus ditulis `&amp;`; mesin pencari mungkin menolak file ini
sitemap_unclosed_entry = ada { $tag } yang tidak pernah ditutup
sitemap_entry_without_url = ada entri tanpa { $tag }; mesin pencari mungkin menolak file ini
sitemap_too_many_items = ada entri dengan lebih dari { $number } gambar, video, atau versi alternatif, jadi sisanya diabaikan
sitemap_second_loc = ada entri dengan `<loc>` kedua, dan yang kedua itu diabaikan
sitemap_loc_outside_entry = ada `<loc>` di luar entri mana pun, dan itu diabaikan
sitemap_invalid_date = ada tanggal yang tidak valid, dan itu diabaikan; tulis seperti 2026-01-31
sitemap_date_not_w3c = ada `<lastmod>` yang tidak berformat tanggal W3C, dan Google melaporkannya sebagai tidak valid; tulis 2026-01-31, atau 2026-01-31T08:15:00+01:00 dengan `T` dan zona waktunya
sitemap_empty_date = ada `<lastmod>` yang kosong; isi dengan tanggal, atau hilangkan tag itu
sitemap_url_too_long = ada URL sepanjang { $length } karakter atau lebih, dan itu dilarang protokol
sitemap_space_in_url = ada URL yang mengandung spasi; tulis spasi sebagai %20, dan cantumkan setiap URL secara terpisah
sitemap_skipped_not_full_url = { $url } dilewati karena bukan URL lengkap
sitemap_skipped_undecodable = { $url } dilewati karena mengandung entitas yang tidak terdefinisi atau encoding-nya salah
sitemap_skipped_control_character = { $url } dilewati karena mengandung pemisah baris atau karakter kontrol lain
sitemap_skipped_in_all = total { $number } entri dilewati
sitemap_too_many_sitemaps = indeks peta situs berlanjut melebihi { $levels } tingkat atau { $number } peta situs, jadi sisanya tidak dibaca
sitemap_names_itself = file ini mencantumkan dirinya sendiri
sitemap_invalid_child_url = file ini mencantumkan peta situs dengan URL yang tidak valid
sitemap_out_of_scope = file ini hanya boleh mencantumkan URL di bawah { $scope }, tetapi ada { $number } URL di luar itu, misalnya { $example }

sitemap_none_named = { $file } tidak mencantumkan peta situs
sitemap_robots_txt_too_large = crawler hanya membaca { $bytes } byte pertamanya, jadi baris Sitemap sesudahnya diabaikan
sitemap_give_own_address = berikan alamat peta situs itu sendiri, sering kali /sitemap.xml
sitemap_check_address = periksa alamatnya

sitemap_unnamed = peta situs

## url_lists.ftl

urls_column = kolom { $number }
urls_column_with_heading = kolom { $number } ({ $heading })
urls_other_columns = yang diperiksa hanya { $column }, bukan { $others }, yang mungkin juga berisi URL
urls_late_column = yang diperiksa hanya { $column }, bukan { $other }, yang juga berisi URL mulai baris { $line }
urls_other_sheets = yang diperiksa hanya sheet { $sheet }, bukan { $others }
urls_other_sheets_with_urls = yang diperiksa hanya sheet { $sheet }, bukan { $others }; di { $missed } juga ada URL
urls_might_have_columns = setiap baris mengandung { $delimiter } dan dibaca sebagai satu URL
urls_might_be_a_row = { $text } di baris { $line } dibaca sebagai satu URL
urls_might_be_two = { $text } di baris { $line } mungkin dua URL yang menyatu, tetapi dibaca sebagai satu
urls_title_with_url = baris { $line } berada di atas judul kolom dan dianggap sebagai judul daftar, jadi { $text } tidak diperiksa
urls_might_be_cut = baris { $line } memiliki lebih banyak sel daripada baris lain, jadi URL-nya, { $url }, mungkin terpotong
urls_in_another_column = URL di baris { $line } tidak berada di { $column }, tetapi tetap diperiksa
urls_several_in_a_cell = baris { $line } berisi { $number } URL sekaligus, dan masing-masing diperiksa sendiri
urls_inside_a_cell = sel bertanda kutip di baris { $line } berlanjut ke baris-baris yang berisi URL, dan URL itu tidak diperiksa
urls_lone_quote = URL di baris { $line } mengandung tanda kutip tanpa pasangan, dan diperiksa tanpa tanda itu
urls_guessed_encoding = daftar ini bukan UTF-8, dan dibaca sebagai { $encoding } berdasarkan tebakan; pastikan ejaan { $url } di baris { $line } sudah benar
urls_lost_letter = { $url } di baris { $line } kehilangan huruf karena encoding yang salah, jadi jawaban untuk URL itu mungkin keliru
urls_more_warnings = { $number } peringatan serupa lainnya tidak ditampilkan

urls_taken_as_host =
    { $verdict ->
        [allowed] { $text } bisa berarti host atau jalur. Ini dibaca sebagai host; jika dibaca sebagai jalur { $path }, hasilnya diizinkan untuk { $agent }. Awali dengan / atau https:// untuk memperjelas.
       *[blocked] { $text } bisa berarti host atau jalur. Ini dibaca sebagai host; jika dibaca sebagai jalur { $path }, hasilnya diblokir untuk { $agent }. Awali dengan / atau https:// untuk memperjelas.
    }
urls_taken_as_path = { $text } bisa berarti host atau jalur. Ini dibaca sebagai jalur { $path }; jika dibaca sebagai host, hasilnya diizinkan untuk { $agent }. Awali dengan / atau https:// untuk memperjelas.
urls_two_slashes_taken_as_path =
    { $verdict ->
        [allowed] { $text } dibaca sebagai jalur, karena diawali /. Jika dibaca sebagai { $url }, hasilnya diizinkan untuk { $agent }.
       *[blocked] { $text } dibaca sebagai jalur, karena diawali /. Jika dibaca sebagai { $url }, hasilnya diblokir untuk { $agent }.
    }

urls_verdict_skipped = dilewati
urls_skipped_row = baris { $line } tidak berisi URL: { $text }
urls_skipped_cell = baris { $line } tidak berisi URL di kolom yang diperiksa: { $text }
urls_misplaced_url = baris { $line } berisi URL, tetapi URL itu tidak berdiri sendiri di kolom URL: { $text }
urls_formula_without_result = baris { $line } berisi rumus, bukan URL; simpan file lewat aplikasi spreadsheet agar memuat hasil rumusnya, atau tulis URL-nya langsung di sel: { $text }
urls_cannot_ask = baris { $line } dalam daftar tidak dapat diperiksa, dan sisanya tidak dibaca
urls_totals_with_unknown = { $totals }, { $number } tanpa jawaban
urls_totals_with_skipped = { $totals }; { $number } baris dilewati, yaitu baris { $lines }
urls_cannot_read = tidak dapat membaca URL dari { $file }
urls_some_elsewhere = sebagian URL memakai skema, host, atau port lain; hapus { $flag } agar tiap URL diperiksa dengan robots.txt situsnya sendiri
urls_some_mistyped = sebagian URL salah ketik, dan tidak diperiksa
urls_some_misplaced = sebagian baris berisi URL yang tidak diperiksa; taruh setiap URL di baris atau sel tersendiri, atau awali barisnya dengan # agar dilewati

urls_hint_chooses = { $what }; pilih yang lain dengan { $flag }
urls_hint_states_encoding = { $what }; tentukan encoding dengan { $flag }

urls_no_urls_given = tidak ada URL yang diberikan; sebutkan setidaknya satu untuk diperiksa
urls_no_agents_given = tidak ada crawler yang diberikan; sebutkan setidaknya satu, misalnya Googlebot

urls_are_json = isinya JSON; berikan daftar biasa atau file CSV
urls_are_markup = isinya XML atau HTML; berikan daftar biasa atau file CSV
urls_are_not_text = isinya bukan teks biasa; ekstrak dulu, atau simpan sebagai CSV
urls_are_an_archive = ini arsip ZIP, bukan buku kerja Excel; ekstrak dulu, atau simpan sebagai CSV
urls_workbook_older_or_locked = ini file Office versi lama, seperti .xls, atau dilindungi kata sandi; simpan sebagai CSV, atau sebagai .xlsx tanpa kata sandi
urls_workbook_format = ini spreadsheet { $ending }; simpan sebagai CSV atau .xlsx
urls_workbook_too_large = ukurannya terlalu besar untuk buku kerja, yang batasnya { $packed } MiB, { $unpacked } MiB setelah diekstrak, { $cells } sel, dan total { $elements } baris, teks, tautan, dan gaya; simpan sebagai CSV, yang ukurannya tidak dibatasi
urls_workbook_damaged = file ini rusak atau terpotong ({ $cause }); unduh lagi, atau simpan sebagai CSV
urls_no_such_column = tidak ada kolom URL yang berjudul { $heading }; sebutkan judul kolomnya, atau nomornya, dihitung dari 1
urls_no_such_sheet = tidak ada sheet { $name } di dalamnya, hanya ada { $sheets }
urls_no_sheets = ini bukan buku kerja, jadi tidak ada sheet yang dapat dipilih
urls_unclosed_quote = di baris { $line }, tanda kutip sebelum { $text } tidak ditutup di selnya sendiri, sehingga akan menyembunyikan isi sesudahnya; hapus tanda itu, atau beri tanda penutup
urls_line_too_long = baris { $line } lebih panjang dari 1 MiB; taruh setiap URL di baris tersendiri
urls_mixed_encodings = baris { $line } rusak, atau encoding-nya berbeda dari baris di atasnya; jika Anda menggabungkan beberapa file, simpan dulu masing-masing sebagai UTF-8
urls_none = tidak ada URL di dalamnya; setiap URL harus diawali http://, https://, atau /
urls_unreadable = gagal dibaca: { $cause }

## verdicts.ftl

file_unnamed = file ini
file_old = file lama
file_new = file baru
file_example = contoh ini
file_standard_input = input standar

file_empty = { $file } kosong, jadi tidak memblokir apa pun
file_absent = situs ini tidak memiliki robots.txt, jadi tidak ada yang diblokir: { $file } tidak ditemukan
file_other_text = { $file } bukan robots.txt.
file_other_text_advice = Apakah isinya pesan kesalahan, atau Anda salah memilih file?
file_utf16 = { $file } disimpan sebagai UTF-16.
file_utf16_advice = Simpan sebagai UTF-8.
file_html = { $file } tampak seperti halaman HTML.
file_html_advice = Sajikan teks biasa di /robots.txt.
file_rtf = { $file } berformat Rich Text.
file_rtf_advice = Simpan sebagai teks biasa.
file_binary = { $file } bukan teks.
file_binary_advice = Simpan sebagai teks biasa, tanpa dikompresi.
file_oversize = { $file } melebihi batas 512.000 byte yang dibaca crawler.
file_oversize_advice = Persingkat isinya.
file_effect_rules_are_read = Bagi { $agents }, aturannya tetap terbaca.
file_effect_no_rules = Bagi { $agents }, file ini tidak berisi aturan, jadi semuanya diizinkan.
file_effect_ignored = Bagi { $agents }, seluruh file diabaikan, jadi semuanya diizinkan.
file_effect_cut_off = Bagi { $agents }, file ini terpotong di baris { $line }.

load_was_utf16 = File aslinya berformat UTF-16, sehingga Google tidak melihat aturan apa pun di dalamnya. Ini salinannya dalam UTF-8: publikasikan salinan ini.
load_was_not_utf8 = File aslinya bukan UTF-8. Ketik ulang setiap { "\uFFFD" } sebelum Anda memublikasikan salinan ini.

verdict_allowed = diizinkan
verdict_blocked = diblokir
verdict_unknown = tidak diketahui
verdict_under_profile =
    { $verdict ->
        [allowed] diizinkan menurut { $profile } ({ $cause })
       *[blocked] diblokir menurut { $profile } ({ $cause })
    }

any_unnamed_crawler = setiap crawler yang tidak disebut namanya
any_crawler_of_training_draft = setiap crawler yang mengikuti draf IETF tentang pelatihan AI

cause_rule = baris { $line }: { $rule }
cause_no_matching_rule = tidak ada aturan yang cocok
cause_no_group = tidak ada grup yang berlaku untuk crawler ini
cause_robots_txt_itself = /robots.txt itu sendiri selalu diizinkan
cause_unavailable = tidak ada robots.txt yang harus dipatuhi
cause_unreachable = robots.txt tidak dapat diambil
cause_other_origin = URL ini ada di situs lain, yang memiliki robots.txt sendiri
cause_not_a_url = URL ini salah ketik; awalnya harus http:// atau https://
cause_with_fetch = { $cause } ({ $fetch })

check_may_not_obey = { $agent } mungkin tidak mematuhi robots.txt; inilah yang diminta file tersebut darinya
check_totals = { $allowed } diizinkan, { $blocked } diblokir

explain_label_path = dibaca sebagai
explain_label_group = grup
explain_label_matches = yang cocok
explain_label_decision = keputusan
explain_label_delay = jeda
explain_label_elsewhere = profil lain

group_chosen = { $group } ({ $place }): { $why }; dibaca dengan profil { $profile }
group_at_line = baris { $line }
group_at_lines = baris { $lines }, digabung
group_own = grup crawler ini sendiri, jadi grup lain tidak berlaku
group_fallback = tidak ada grup yang menyebut { $agent }, jadi crawler ini mematuhi grup untuk { $group }
group_star = tidak ada grup yang menyebut { $agent }
group_first_that_fits = grup pertama yang cocok
group_none_fits = tidak ada grup yang menyebut { $agent }, dan tidak ada grup *; dibaca dengan profil { $profile }
group_ignores_star = tidak ada grup yang menyebut { $agent }, dan crawler ini mengabaikan grup *
group_no_file = tidak ada; dibaca dengan profil { $profile }

match_length = panjang { $length }
match_length_with_note = panjang { $length }; { $note }
match_index_directory = Allow untuk index.html juga mengizinkan foldernya
match_empty_disallow = Disallow kosong berlaku sebagai `Allow: /`
match_query_spelling = setelah `?`, tanda `:` dan `/` juga cocok dengan `%3A` dan `%2F`

decision_only_match = baris { $line } adalah satu-satunya aturan yang cocok
decision_all_agree = semua aturan yang cocok memberi hasil yang sama; baris { $line } yang terpanjang
decision_longer_wins =
    { $profile ->
        [yandex] baris { $line } lebih panjang daripada baris { $rival } (Yandex tidak menghitung * dan $), dan aturan yang lebih panjang menang
       *[other] baris { $line } lebih panjang daripada baris { $rival }, dan aturan yang lebih panjang menang
    }
decision_allow_wins_tie =
    { $profile ->
        [yandex] baris { $line } sama panjang dengan baris { $rival } (Yandex tidak menghitung * dan $), dan jika sama panjang, Allow menang
       *[other] baris { $line } sama panjang dengan baris { $rival }, dan jika sama panjang, Allow menang
    }
decision_no_rule =
    { $verdict ->
        [allowed] { $cause }, jadi URL ini diizinkan
       *[blocked] { $cause }, jadi URL ini diblokir
    }

delay_kept = { $seconds } detik di antara permintaan
delay_ignored = file meminta jeda { $seconds } detik, tetapi { $agent } mengabaikan Crawl-delay

## watch.ftl

watch_kind =
    { $kind ->
        [site-closed] Situs diblokir untuk mesin pencari
        [file-unreachable] robots.txt tidak dapat dijangkau
        [file-gone] robots.txt hilang
        [page-changed] Status halaman penting di pencarian berubah
        [verdicts-changed] Aturan di robots.txt berubah
        [expectation-failed] Ada ekspektasi yang tidak terpenuhi
        [sitemap-broken] Ada peta situs yang rusak
        [sitemap-shrank] Ada peta situs yang menyusut
        [settings-changed] Setelan di robots.txt berubah
        [test] Uji coba notifikasi
       *[recovered] Insiden telah berakhir
    }
watch_page_is_out = Ada halaman penting yang tidak muncul di hasil pencarian
watch_all_sites = Semua situs
watch_test_alert = Ini uji coba. Notifikasi dari kapu akan masuk ke sini.

watch_stored_text = { $text }

watch_cause_after_redirect = dialihkan ke { $url }, yang { $cause }
watch_cause_web_page = berupa halaman web
watch_cause_blocked = diblokir oleh robots.txt
watch_cause_empty = berupa halaman kosong
watch_cause_and_target = { $first_cause }, yang { $last_cause }
watch_cause_and_end = { $first_cause }, lalu berlanjut ke { $url }, yang { $last_cause }

watch_problem_outage = { $url } { $cause }. Jika begitu, Google berhenti merayapi situs hingga 12 jam, dan crawler lain mungkin berhenti lebih lama.
watch_problem_outage_here = { $url } { $cause }. Situs lain merespons, tetapi masalahnya masih mungkin ada di sisi komputer ini. Jika bukan, crawler juga tidak dapat menjangkau situs ini.
watch_problem_gone = { $url } { $cause }. Jadi semua crawler tidak menemukan aturan maupun baris Sitemap.
watch_problem_refused = { $url } { $cause }. Crawler yang mendapat respons ini tidak menemukan aturan maupun baris Sitemap. Mungkin firewall melakukan ini hanya terhadap kapu.
watch_maybe_only_kapu = Mungkin firewall melakukan ini hanya terhadap kapu.

watch_closed =
    { $extent ->
        [whole] Seluruh isi situs ini diblokir oleh robots.txt untuk { $agents }.
       *[most] Sebagian besar isi situs ini diblokir oleh robots.txt untuk { $agents }.
    }
watch_file_changed = robots.txt berubah.
watch_example =
    { $verdict ->
        [allowed] Misalnya, { $url } kini diizinkan ({ $cause }).
       *[blocked] Misalnya, { $url } kini diblokir ({ $cause }).
    }
watch_other_lines_too = Baris lain juga berubah: { $directives }.
watch_problem_setting = Ada baris robots.txt yang berubah. { $change }.
watch_pages_a_day = Crawler yang mematuhinya mengambil paling banyak { $pages } halaman per hari.
watch_no_sitemap_left = Kini file itu tidak mencantumkan peta situs.
watch_problem_expectation = Menurut salah satu ekspektasi, { $expected }. Namun, { $evidence }.

watch_page = { $url } { $cause }.
watch_page_was =
    { $standing ->
        [indexable] Sebelumnya, URL ini dapat diindeks.
        [canonicalised] Sebelumnya, URL ini memiliki URL kanonis lain.
        [redirect] Sebelumnya, URL ini mengarah ke halaman lain.
        [noindex] Sebelumnya, URL ini memiliki noindex.
        [blocked] Sebelumnya, URL ini diblokir oleh robots.txt.
        [unread] Sebelumnya, kapu tidak dapat membacanya.
       *[other] Sebelumnya, URL ini tidak ada atau rusak.
    }

watch_sitemap_no_url = ini bukan URL
watch_problem_sitemap_broken = Peta situs { $url } rusak: { $fault }.
watch_problem_sitemap_shrank =
    { $pages ->
        [0] Peta situs { $url } tidak mencantumkan halaman apa pun. Sebelumnya ada { $before }.
       *[other] Peta situs { $url } hanya mencantumkan { $pages } halaman. Sebelumnya ada { $before }.
    }

watch_problem_sitemap_strayed = Peta situs { $url } kini mencantumkan halaman situs lain, misalnya situs staging. Jumlah halaman situs ini di dalamnya berubah dari { $before } menjadi { $pages }.

watch_more_problems = Ada { $number } masalah serupa lainnya.
watch_same_for = Hal yang sama terjadi pada { $others }.
watch_who_is_affected = Ini berdampak pada { $agents }.
watch_worse = { $what } Ini bagian dari insiden yang dimulai pada { $since }.
watch_unsteady = { $what } Ini terus berulang, jadi kapu baru akan menyatakannya berakhir setelah { $looks } pengecekan berturut-turut hasilnya baik.

watch_network_is_down =
    { $sites ->
        [one] kapu tidak dapat menjangkau jaringan, jadi situs ini sedang tidak terpantau. { $url } { $cause }.
       *[several] Tidak ada situs yang merespons, jadi masalahnya kemungkinan besar ada di jaringan komputer yang menjalankan kapu. Jika situs-situs itu memakai server yang sama, server itu mungkin mati. Misalnya, { $url } { $cause }.
    }

watch_recovered =
    { $kind ->
        [site-closed] Perubahan yang memblokir situs sudah tidak ada di robots.txt.
        [file-unreachable] robots.txt merespons lagi.
        [file-gone] robots.txt sudah ada lagi.
        [page-changed] Halaman penting sudah kembali seperti semula.
        [verdicts-changed] robots.txt mengizinkan dan memblokir URL yang sama seperti sebelumnya.
        [expectation-failed] Tidak ada lagi ekspektasi yang tidak terpenuhi.
        [sitemap-broken] Peta situs dapat dibaca lagi.
        [sitemap-shrank] Ukuran peta situs kembali kira-kira seperti semula.
       *[settings-changed] Setelan robots.txt sama seperti sebelumnya.
    }
watch_no_longer_watched = kapu tidak lagi memantau { $url }, karena URL itu tidak lagi tercantum di peta situs atau di setelan. Masalahnya mungkin masih ada.
watch_network_is_back = Ada situs yang merespons lagi, jadi jaringan berfungsi.
watch_recovery =
    { $open ->
        [0] { $what } Insiden ini dimulai pada { $since }.
       *[other] { $what } Insiden ini dimulai pada { $since }. { $open } insiden lain di situs ini masih berlangsung.
    }

watch_remark_never_seen = kapu belum mengeceknya.
watch_remark_stale = kapu terakhir mengeceknya pada { $time }. Pemantau mungkin sudah berhenti.
watch_remark_unconfirmed = Belum dipastikan dengan percobaan ulang: { $what }
watch_remark_seen_once = Satu percobaan menemukan hal ini, tetapi percobaan berikutnya tidak. Jika situs ini memiliki beberapa server, isinya mungkin berbeda-beda. { $what }
watch_remark_unsteady = Pengecekan terakhir tidak menemukan hal ini, tetapi hal ini terus berulang: { $title }.
watch_remark_soft_404_unknown = Situs ini tidak memberi respons yang jelas untuk URL yang tidak ada, jadi kapu tidak dapat memeriksa soft 404.
watch_remark_sitemap_useless = Peta situs { $url } tidak mencantumkan satu pun halaman situs ini.
watch_remark_outage = Halaman dan peta situs tidak diperiksa selama { $url } { $cause }.
watch_remark_outage_stage = kapu melihat robots.txt gagal diambil dari { $first } sampai { $last }, dan kegagalan ini mungkin dimulai lebih awal. Jika Google juga gagal mengambilnya selama itu, { $stage ->
       *[stopped] Google sudah berhenti merayapi situs ini. Google melakukannya selama 12 jam pertama, dan sekali lagi setelah 30 hari tanpa respons sama sekali.
        [copy] Google mengikuti salinan terakhir yang berhasil diambilnya, paling lama sampai hari ke-30. Google tidak melihat perubahan apa pun yang Anda buat pada file itu.
        [no-file] Google merayapi seolah-olah tidak ada robots.txt, termasuk yang sudah Anda blokir. Namun, dalam 30 hari pertama Google mungkin mengikuti salinan yang belum pernah dilihat kapu, dan jika seluruh situs tidak dapat dijangkau, Google tidak merayapi apa pun.
    }
watch_remark_no_file = { $url } { $cause }, jadi crawler boleh mengambil semua URL.
watch_remark_refused = { $url } { $cause }. Jika firewall melakukan ini hanya terhadap kapu, kapu tidak dapat melihat aturan yang diterima crawler.
watch_remark_not_fetched = Komputer ini tidak dapat mengambil { $url }: { $cause }.
watch_remark_stalled = { $url } tidak diperiksa, karena halaman sebelumnya tidak merespons tepat waktu.
watch_remark_unread = { $what } Jadi kapu tidak dapat memastikan apakah halaman itu dapat diindeks.
watch_remark_out_of_search = { $what } Jadi halaman itu tidak muncul di hasil pencarian.
watch_remark_blocked_for = { $url } diblokir oleh robots.txt untuk { $agent }.
watch_remark_page_cut = Hanya bagian awal { $url } yang dibaca, karena ukurannya sangat besar.
watch_remark_other_origin = Beranda mengarah ke { $site }, yang memiliki robots.txt sendiri. Pantau situs itu. Berhentilah memantau situs ini hanya jika semua halamannya sudah pindah.
watch_remark_undecided = robots.txt terlalu rumit untuk memastikan apakah ekspektasi ini terpenuhi: { $expected }.
watch_remark_no_sitemap = Tidak ada peta situs yang dipantau, karena robots.txt tidak mencantumkannya.
watch_remark_no_readable_sitemap = Tidak ada peta situs yang dipantau. robots.txt tidak mencantumkannya, dan tidak ada yang dapat dibaca di /sitemap.xml.
watch_remark_sitemaps_unread = { $number } peta situs belum dibaca.
watch_remark_sitemaps_take_turns = { $number } peta situs dibaca bergiliran, jadi perubahan di salah satunya baru terlihat setelah beberapa pengecekan.
watch_remark_too_many_sitemaps = Hanya { $max } peta situs pertama yang dipantau, dan jumlah total URL di semua peta situs tidak dipantau.

watch_headline_fine =
    { $total ->
        [1] Situs ini baik-baik saja.
       *[other] Semua situs ({ $total }) baik-baik saja.
    }
watch_headline_network = Tidak ada situs yang merespons.
watch_headline_incidents = { $number } situs sedang mengalami insiden.
watch_headline_unknown = { $number } situs tidak dapat diperiksa secara lengkap.
watch_headline_flawed = { $number } situs tidak berubah, tetapi memiliki kekurangan.
watch_health =
    { $health ->
        [error] kesalahan
        [warning] peringatan
        [unknown] tidak diketahui
        [flawed] ada kekurangan
       *[fine] baik
    }
watch_coverage = kapu memantau robots.txt, { $pages } halaman, dan peta situs ({ $urls } URL).
watch_coverage_without_sitemap =
    { $pages ->
        [0] kapu memantau robots.txt.
       *[other] kapu memantau robots.txt dan { $pages } halaman.
    }
watch_backlog = { $number } notifikasi menunggu dikirim lewat { $receiver }

watch_version =
    { $state ->
        [accepted] robots.txt versi { $number } (versi yang disetujui)
       *[other] robots.txt versi { $number }
    }
watch_acceptance = Disetujui: { $title }
watch_history_left_out = { $number } entri yang lebih lama tidak ditampilkan

watch_added = { $site } ditambahkan.
watch_added_already = { $site } sudah dipantau
watch_next_step = Untuk mulai memantau, jalankan { $command }. Jika sudah berjalan, situs baru akan ditemukannya sendiri.
watch_started = Memantau { $number } situs, setiap { $every }. Ctrl-C menghentikan kapu.
watch_first_looks = ini pengecekan pertama untuk { $number } situs, jadi belum ada pembandingnya
watch_no_alerts = tidak ada `[[watch.alert]]` yang diatur, jadi peristiwa hanya ditampilkan
watch_page_address = Halamannya ada di { $url }
watch_reloaded = { $file } berubah, dan kini dipakai
watch_not_reloaded = setelan sebelumnya tetap dipakai: { $cause }
watch_test_delivered = Pesan uji coba berhasil dikirim lewat { $receiver }.
watch_test_undelivered = pesan uji coba gagal dikirim lewat { $receiver }: { $cause }
watch_nothing_to_accept = { $site } tidak sedang mengalami insiden, jadi tidak ada yang disetujui
watch_network_not_accepted = tidak ada situs yang merespons; keadaan itu tidak dapat disetujui, dan insidennya berakhir saat ada situs yang merespons
watch_since = sejak { $time }
watch_looked_at = terakhir dicek { $time }
watch_status_hint = { $history } menunjukkan apa yang berubah. Jika suatu perubahan memang disengaja, { $accept } menutup insidennya.
watch_history_empty = Riwayat kosong.
watch_history_hint = { $command } menampilkan isi suatu versi.
watch_version_first = Versi pertama yang dilihat kapu.
watch_version_cut = Versi ini terlalu besar untuk disimpan utuh, jadi ini hanya bagian awal file.

watch_html_title = Situs yang dipantau
watch_html_subtitle = Keadaan per { $now }. Putaran terakhir selesai pada { $time }.
watch_html_subtitle_first_round = Keadaan per { $now }. Putaran pertama belum selesai.
watch_html_back = Semua situs
watch_html_filter = Filter, misalnya: noindex
watch_html_column_health = Status
watch_html_column_site = Situs
watch_html_column_what = Masalah
watch_html_column_looked_at = Terakhir dicek
watch_html_now_heading = Saat ini
watch_html_nothing_wrong = Tidak ada masalah.
watch_html_watched_heading = Yang dipantau
watch_html_timeline_heading = Linimasa
watch_html_text_changes = Baris yang berubah
watch_html_whole_text = Isi file
watch_html_download = Unduh versi ini
watch_html_lines_left_out = … dan { $number } baris lainnya

watch_warning_flaw = { $what } Keadaan itu sudah disetujui, jadi tidak memicu notifikasi.
watch_warning_expectations_unused = ekspektasi tidak diperiksa, karena dibuat untuk { $site }, yang tidak dipantau
watch_warning_undelivered = ada notifikasi yang gagal dikirim lewat { $receiver }, dan disimpan untuk dicoba lagi: { $cause }
watch_warning_alerts_dropped = { $number } notifikasi untuk { $receiver } dibuang, karena penerima itu tidak ada lagi di setelan

watch_error_not_a_site = { $url } bukan situs; berikan URL seperti https://example.com
watch_error_password_in_url = URL situs tidak boleh memuat nama pengguna atau kata sandi, karena URL itu tampil di notifikasi; crawler pun tidak memilikinya
watch_error_not_a_page = ini bukan URL; berikan jalur yang diawali /, atau URL http(s) lengkap tanpa kata sandi
watch_error_foreign_page = { $url } tidak berada di { $site }, jadi robots.txt-nya berbeda; pantau sebagai situs tersendiri
watch_error_too_many_urls = satu daftar dapat berisi paling banyak { $max } URL; audit memeriksa seluruh situs
watch_error_too_many_sites = satu file dapat berisi paling banyak { $max } situs
watch_error_same_site = { $site } tercantum dua kali; hapus salah satu
watch_error_same_alert = notifikasi ini tercantum dua kali; hapus salah satu
watch_error_duration = berikan waktu beserta satuannya, seperti "5m" atau "30s", dari { $min } sampai { $max }
watch_error_no_database = jalurnya kosong; berikan jalur seperti "kapu.db"
watch_error_cannot_add = daftar situs di { $file } ditulis dalam bentuk yang tidak dapat ditambahi; tulis setiap situs sebagai tabel `[[watch.site]]`
watch_error_database = tidak dapat memakai riwayat: { $cause }
watch_error_database_damaged = riwayat rusak; ganti dengan cadangannya, atau pindahkan untuk memulai dari awal
watch_error_database_foreign = ini bukan riwayat kapu; tentukan file lain sebagai `database`
watch_error_database_newer = riwayat ini ditulis oleh kapu versi lebih baru (skema { $version }); perbarui kapu
watch_error_database_older_watcher = pemantau dari kapu versi lama sedang berjalan dengan riwayat ini; mulai ulang pemantau itu dengan kapu versi ini dulu
watch_error_database_in_use = pemantau lain sedang berjalan dengan riwayat ini; hentikan dulu
watch_error_output = tidak dapat menampilkan peristiwa: { $cause }

## watch_alerts.ftl

alert_headline = { $site }: { $title }
alert_fact_site = Situs: { $site }
alert_fact_url = Contoh: { $url }
alert_fact_agents = Crawler: { $agents }
alert_fact_time = Waktu: { $time }
alert_fact_id = Peristiwa: { $id }

alert_name_webhook = webhook di { $host }
alert_name_mail = email ke { $addresses }
alert_name_command = perintah { $program }
alert_name_command_at = perintah di { $position }

alert_no_receiver = notifikasi ini tidak memiliki penerima; tambahkan webhook, email, atau command
alert_two_receivers = notifikasi ini memiliki { $first } sekaligus { $second }; buat [[watch.alert]] tersendiri untuk masing-masing
alert_stray_key = { $key } dipakai bersama { $owner }, sedangkan notifikasi ini memakai { $chosen }; hapus { $key }
alert_not_strings = seharusnya string atau daftar string, dan tidak kosong
alert_variable_unset = variabel lingkungan { $name } belum diatur, atau kosong; atur di tempat kapu berjalan
alert_variable_syntax = untuk memakai variabel lingkungan, tulis { "${NAME}" }, dengan nama yang hanya berisi huruf, angka, dan _
alert_literal_password = jangan tulis kata sandi di file ini; simpan di variabel lingkungan, lalu tulis smtp-password = "{ "${NAME}" }"
alert_literal_token = jangan tulis token di file ini; simpan di variabel lingkungan, lalu tulis misalnya authorization = "Bearer { "${NAME}" }"
alert_bad_url = webhook ini bukan URL lengkap; URL harus diawali https:// atau http://, dan menyebut host
alert_login_in_url = jangan tulis nama pengguna dan kata sandi di URL ini; gunakan authorization, atau simpan seluruh URL di variabel lingkungan, lalu tulis webhook = "{ "${NAME}" }"
alert_bad_authorization = ini tidak dapat dikirim sebagai header; periksa apakah ada pemisah baris di dalam variabelnya
alert_unknown_style = tidak ada style dengan nama itu; style yang tersedia adalah { $styles }
alert_bad_address = { $address } tidak berisi alamat email seperti name@example.com; untuk beberapa alamat, tulis sebagai daftar
alert_no_smtp = email memerlukan server email; tambahkan baris seperti smtp = "mail.example.com"
alert_bad_smtp = ini bukan server email; tulis host, host:port, smtp://host:port, atau smtps://host:port
alert_login_in_smtp = jangan tulis nama pengguna dan kata sandi di smtp; tulis smtp-user, dan smtp-password = "{ "${NAME}" }" untuk variabel lingkungan
alert_half_login = smtp-user dan smtp-password harus dipakai bersama; tambahkan yang satunya
alert_password_without_tls = smtp-tls = false akan mengirim kata sandi tanpa enkripsi; hapus setelan itu, atau hapus data login-nya
alert_tls_conflict = smtps:// dan port 465 selalu memakai TLS; hapus smtp-tls, atau gunakan port lain
alert_no_tls = TLS tidak dapat disiapkan: { $cause }; pastikan sertifikat sistem sudah terpasang

alert_timed_out = tidak selesai dalam { $seconds } detik
alert_connection_failed = koneksi gagal: { $cause }
alert_http_status = penerima merespons dengan HTTP { $status }
alert_http_denied = penerima merespons dengan HTTP { $status }; pastikan URL dan tokennya, jika ada, masih valid
alert_http_redirect = penerima merespons dengan pengalihan (HTTP { $status }), yang tidak diikuti kapu karena dapat membuat notifikasi hilang; isi webhook dengan URL tujuan akhirnya
alert_smtp_refused =
    { $step ->
        [login] server email menolak login (SMTP { $status }); periksa smtp-user dan smtp-password
        [sender] server email menolak pengirim (SMTP { $status }); periksa setelan from, dan apakah server memerlukan login
        [recipient] server email menolak salah satu penerima (SMTP { $status }); periksa setelan email, dan apakah server memerlukan login
        [content] server email menolak email ini (SMTP { $status })
       *[greeting] server email menolak koneksi (SMTP { $status })
    }
alert_smtp_garbled = server memutus koneksi, atau tidak merespons dengan SMTP; periksa port-nya, dan apakah perlu smtps://
alert_smtp_no_starttls = server email tidak menyediakan STARTTLS; gunakan port yang menyediakannya, atau atur smtp-tls = false untuk relay yang Anda percayai
alert_smtp_no_login = server email tidak menyediakan login dengan kata sandi (PLAIN atau LOGIN); periksa port-nya, atau hapus smtp-user dan smtp-password
alert_command_not_run = tidak dapat dijalankan: { $cause }
alert_command_not_found = shell tidak dapat menemukan atau menjalankan suatu program (kode keluar { $code }); periksa jalur dan izinnya
alert_command_failed = perintah berakhir dengan kode { $code }; untuk melihat sebabnya, arahkan output-nya ke file
alert_command_killed = perintah dihentikan oleh sinyal
alert_smtp_some_refused = server menolak { $refused } dari { $total } alamat secara permanen, jadi hanya alamat lainnya yang menerima email

## web.ftl

web_title = kapu: pahami cara kerja robots.txt Anda
web_description = Pahami, ubah, dan publikasikan robots.txt Anda.
web_language = Bahasa
web_start = Mulai
web_back_to_draft = Ke { $name }
web_undo = Urungkan
web_redo = Ulangi
web_views = Tampilan
web_tab_overview = Ringkasan
web_tab_change = Ubah
web_tab_test = Uji
web_tab_crawlers = Crawler
web_tab_pages = Halaman
web_tab_publish = Publikasi
web_tab_file = File

web_checking = Memeriksa…
web_loading = Memuat…
web_try_again = Coba lagi
web_cancel = Batal
web_yes = Ya
web_no = Tidak
web_unknown = Tidak diketahui
web_severity_error = Kesalahan
web_severity_warning = Peringatan
web_severity_note = Catatan
web_allowed = Diizinkan
web_blocked = Diblokir
web_line = Baris { $line }
web_site_address = Alamat situs
web_page_address = Alamat halaman
web_what_runs_site = Apa platform situs Anda?

web_name_example = Contoh
web_name_pasted = File yang ditempel
web_name_new = File baru
web_name_new_for_site = File baru untuk { $host }
web_name_earlier = Draf sebelumnya

web_example_first_comment = Contoh dengan dua kesalahan.
web_example_second_comment = Perbaiki, atau muat situs Anda.

web_not_started = kapu gagal dijalankan.
web_error_no_server = kapu tidak menjawab. Apakah `kapu serve` masih berjalan?
web_error_status = kapu menjawab dengan kesalahan { $status }.
web_error_stopped = kapu dihentikan oleh browser ini, atau oleh situs tempat halaman ini berada.
web_error_old_browser = Browser ini tidak dapat menjalankan kapu. Perbarui browser Anda, atau coba browser lain.
web_error_fault = kapu kehabisan memori, atau mengalami kesalahan internal.
web_error_unreadable_file = Browser tidak dapat membaca file itu.
web_error_no_address = Itu bukan alamat web. Ketik alamat seperti `example.com`.
web_error_file_too_large = Ukurannya lebih dari { $mebibytes } MiB. Crawler hanya membaca 500 KiB dari robots.txt.
web_error_list_too_large = Daftar ini lebih besar dari { $mebibytes } MiB. Bagi menjadi beberapa bagian, atau sisakan kolom URL-nya saja.

web_notice_undo = Urungkan
web_notice_dismiss = Tutup
web_notice_draft_changed = Draf diubah
web_notice_new_mistake = Kesalahan baru: { $mistake }
web_notice_changed_meanwhile = File berubah selagi diproses, jadi tidak ada yang dilakukan.
web_notice_nothing_needed = Tidak ada yang perlu diubah.
web_notice_nothing_changed = Tidak ada yang diubah.
web_notice_copied = Disalin.
web_notice_not_copied = Browser ini tidak mengizinkan penyalinan.
web_notice_not_copied_advice = Pilih teksnya lalu salin sendiri, atau unduh.
web_notice_not_opened = File itu tidak dibuka.
web_notice_dropped_list = Untuk menguji daftar, pilih “Buka daftar”.
web_notice_served_file_changed = File ini telah berubah sejak Anda mengeditnya.
web_notice_earlier_draft_kept = Draf Anda sebelumnya tetap tersimpan. Anda dapat menemukannya di tampilan Mulai.

web_confirm_closing = Blokir mesin pencari?
web_confirm_unchecked = Draf ini belum diperiksa
web_confirm_change = Tetap ubah
web_confirm_new_file = Tetap buat file ini
web_confirm_download = Tetap unduh
web_confirm_copy = Tetap salin
web_confirm_deleting = Hapus draf ini?
web_confirm_deleting_effect = Perubahan Anda pada `{ $name }` akan hilang. Situs Anda tidak terpengaruh.
web_confirm_delete = Hapus

web_bar_publish = Publikasi…
web_bar_unsaved = Browser ini tidak menyimpan draf `{ $name }` Anda. Unduh sebelum Anda keluar.
web_bar_not_compared = kapu tidak dapat membandingkan draf Anda.
web_bar_example = Ini contoh. Coba apa saja.
web_bar_new_file = File baru. Belum ada di situs Anda.
web_bar_unchanged = Anda belum mengubah apa pun.
web_bar_comparing = Membandingkan…
web_bar_paths = URL seperti { $paths }: { $headline }
web_bar_changes = Perubahan
web_bar_storage_full = Penyimpanan browser penuh atau dinonaktifkan. Semua draf tercantum di tampilan Mulai. Untuk mengosongkan ruang, hapus beberapa draf di sana.
web_bar_compared_with_no_file = Dibandingkan dengan situs tanpa robots.txt.
web_bar_compared_with_file = Dibandingkan dengan { $name }, versi yang dimuat pada { $time }.

web_changes_examples = Contoh untuk tiap crawler
web_changes_before_and_now = Sebelumnya: { $before }. Sekarang: { $after }

web_editor = Isi file
web_editor_copy = Salin file
web_editor_download = Unduh file
web_editor_empty = File ini kosong.
web_editor_finding = { $mistake }; { $advice }
web_editor_completions = Saran kata
web_editor_selection_deleted = Teks yang dipilih dihapus
web_editor_control_character = Karakter kontrol

web_paste_after_failure = Anda dapat menyalin sendiri filenya ke sini.
web_paste_without_server = Halaman ini tidak pernah menghubungi situs Anda, jadi salin sendiri filenya ke sini.
web_paste_instruction = Buka [{ $url }], pilih seluruh teksnya, lalu salin.
web_paste_here = Tempel teksnya di sini
web_paste_use = Pakai teks ini
web_paste_not_found = Muncul “tidak ditemukan”

web_site_file_changed = File di situs Anda telah berubah sejak Anda memuatnya. Jika draf ini dipublikasikan, perubahan itu akan hilang.
web_site_redirects = Beranda Anda dialihkan ke { $host }, yang memiliki robots.txt lain. File itulah yang berlaku.
web_site_open_other = Buka file itu
web_site_compare_other = Bandingkan dengan draf saya
web_site_not_for_page = File ini untuk { $host }, jadi tidak berlaku untuk halaman itu.
web_site_example_not_for_page = File ini hanya contoh, jadi tidak berlaku untuk halaman itu.
web_site_not_for_addresses = File ini untuk { $host }, jadi tidak berlaku untuk alamat seperti { $url }.
web_site_check_other = Setiap situs dan subdomain memiliki robots.txt sendiri. [Periksa situs itu].

web_start_title = Pahami cara kerja robots.txt Anda
web_start_lead = Satu file kecil memberi tahu Google dan perusahaan AI bagian mana dari situs Anda yang boleh dikunjungi. Pahami isinya, ubah dengan aman, lalu publikasikan.
web_start_site = Periksa situs saya
web_start_site_summary = Lihat arti filenya saat ini, dalam bahasa sederhana.
web_start_check = Periksa
web_start_new = Buat file baru
web_start_new_summary = Untuk WordPress, Blogger, atau situs apa pun.
web_start_questions = Jawab pertanyaan singkat
web_start_own = Tempel atau buka file
web_start_own_summary = File dari komputer Anda, atau draf.
web_start_paste = Tempel
web_start_open = Buka file
web_start_your_file = robots.txt Anda
web_start_example = Hanya melihat-lihat? [Coba contoh]
web_start_only_reads = kapu hanya membaca. Situs Anda akan berubah saat Anda sendiri memublikasikan file.
web_start_sends_nothing = Halaman ini tidak mengirim apa pun ke mana pun. File Anda tetap di browser ini.

web_drafts = Draf Anda
web_drafts_unsaved = Tidak tersimpan. Buka, lalu unduh.
web_drafts_edited = Diedit { $time }
web_drafts_opened = Dibuka { $time }
web_drafts_length = { $number } karakter
web_drafts_delete = Hapus { $name }

web_new_title = Buat file baru
web_new_lead = Anda akan melihat dampaknya sebelum ada yang dipasang di situs Anda.
web_new_other_kind = Lainnya
web_new_staging = Situs staging, blokir semua crawler
web_new_shopify = Shopify sudah memiliki file yang bagus. Untuk toko Shopify, cukup periksa situs Anda.
web_new_site_hint = Dengan alamat ini, file dapat mencantumkan peta situs Anda.
web_new_no_ai = Blokir pelatihan AI
web_new_no_ai_hint = Situs Anda tetap muncul di Google dan Bing.
web_new_shop = Ini toko online
web_new_shop_hint = Memblokir keranjang, checkout, akun, pencarian, dan filter untuk crawler.
web_new_cart = Halaman keranjang
web_new_checkout = Halaman checkout
web_new_account = Halaman akun
web_new_sitemap = Peta situs, jika Anda tahu alamatnya
web_new_make = Buat file saya

web_health_google_out = File ini memblokir Google
web_health_home_blocked = Beranda Anda diblokir di situs yang sedang tayang
web_health_home_kept_out = Beranda Anda dicegah muncul di hasil pencarian
web_health_other_file = Situs Anda memakai file lain
web_health_mistakes = Ada kesalahan yang perlu diperbaiki di file ini
web_health_file_doubtful = File ini perlu ditinjau
web_health_home_doubtful = Beranda Anda perlu ditinjau
web_health_undecided = Tidak semuanya dapat dipastikan oleh kapu
web_health_checking_home = Memeriksa beranda Anda…
web_health_home_uncertain = File tampak baik. Kondisi beranda belum pasti
web_health_no_file = Situs ini tidak memiliki robots.txt
web_health_all_fine = File dan beranda Anda tampak baik
web_health_file_fine = File ini tampak baik

web_overview_of_example = Ini contoh, untuk menunjukkan informasi yang diberikan kapu.
web_overview_of_draft = Ini tentang draf Anda. Isinya berlaku di situs setelah Anda memublikasikannya.
web_overview_of_loaded = Ini tentang versi file yang dimuat pada { $time }.
web_overview_of_copy = Jawaban di bawah berlaku untuk salinan tersebut. [Lihat apa yang berubah]
web_overview_file_ready = *File Anda sudah siap.* Baca dampaknya, lalu [pasang di situs Anda].
web_overview_no_file = Tanpa file, crawler boleh mengambil semuanya. Bagi banyak situs, itu tidak masalah. Untuk membatasinya, [buat file baru].

web_tile_search = Bisakah Google merayapi situs ini?
web_tile_ai_training = Bisakah perusahaan AI memakainya untuk melatih AI?
web_tile_mistakes = Adakah yang salah dalam file ini?
web_tile_home = Bisakah Google mengindeks beranda saat ini?
web_tile_open_site = Buka blokir situs
web_tile_keep_ai_out = Blokir mereka
web_tile_check = Periksa
web_tile_check_again = Periksa lagi
web_tile_home_uncertain = Tidak pasti
web_tile_home_elsewhere = Di alamat lain
web_tile_home_unchecked = Belum diperiksa
web_tile_home_reading = kapu sedang membaca halamannya.
web_tile_home_why = noindex di sebuah halaman mencegahnya muncul di hasil pencarian, apa pun isi file ini.

web_findings = Yang perlu diperbaiki
web_findings_safe_fix = Perbaikan aman
web_findings_fix = Perbaiki
web_findings_show_more = Lihat { $number } temuan lagi
web_findings_left_out = Ini yang paling serius. { $number } lainnya tidak ditampilkan.

web_explanation = Arti file ini
web_explanation_by_line = Baris demi baris
web_explanation_no_rules = File ini tidak berisi aturan.
web_explanation_show_more = Lihat lainnya (sisa { $number } baris)

web_change_title = Apa yang ingin Anda lakukan?
web_change_lead = Anda melihat dampak setiap perubahan sebelum menerapkannya.
web_change_all = Semua perubahan
web_change_apply = Tambahkan ke draf
web_change_no_effect = Ini tidak akan mengubah file Anda.
web_change_added = Baris yang ditambahkan
web_change_removed = Baris yang dihapus
web_change_more_lines = dan { $number } baris lainnya

web_task_ai_training = Blokir pelatihan AI
web_task_ai_training_summary = Tetap muncul di Google dan Bing.
web_task_ai_training_advice = Ini meminta crawler yang mengumpulkan teks untuk model AI agar tidak masuk. Yang sudah mereka ambil tidak ditarik kembali.

web_task_noindex = Sembunyikan halaman dari pencarian
web_task_noindex_summary = Misalnya halaman terima kasih.
web_task_noindex_advice = Yang diperlukan adalah noindex di halaman itu, bukan blokir di robots.txt. Halaman yang diblokir masih bisa ditampilkan Google, dan Google tidak pernah melihat noindex-nya.

web_task_folder = Blokir folder
web_task_folder_summary = Crawler tidak mengambil isinya.
web_task_folder_advice = Crawler tidak akan mengambil apa pun dari folder itu. Blokir tidak menghapus halaman dari hasil pencarian, dan tidak menyembunyikan apa pun dari pengunjung.
web_task_folder_field = Folder

web_task_file_type = Blokir jenis file
web_task_file_type_summary = Misalnya semua file PDF.
web_task_file_type_advice = Crawler tidak akan mengambil file apa pun dengan akhiran ini. Blokir tidak menghapus halaman dari hasil pencarian, dan tidak menyembunyikan apa pun dari pengunjung.
web_task_file_type_field = Akhiran nama file

web_task_parameter = Blokir parameter
web_task_parameter_summary = Misalnya ?sort= di toko online.
web_task_parameter_advice = Pengurutan dan filter membuat salinan halaman tanpa batas. Crawler tidak akan mengambil alamat apa pun yang berisi parameter ini.
web_task_parameter_field = Parameter

web_task_exception = Izinkan pengecualian
web_task_exception_summary = Izinkan satu bagian dari folder yang diblokir.
web_task_exception_advice = Crawler boleh mengambil bagian ini lagi. Sisanya tetap diblokir.
web_task_exception_field = Halaman atau folder yang akan diizinkan

web_task_sitemap = Tambahkan peta situs
web_task_sitemap_summary = Bantu mesin pencari menemukan halaman Anda.
web_task_sitemap_advice = Peta situs berisi daftar halaman Anda. Buka dulu alamatnya, untuk memastikan peta situs itu ada.
web_task_sitemap_field = Alamat peta situs

web_task_open_site = Buka blokir situs
web_task_open_site_summary = Izinkan mesin pencari masuk lagi.
web_task_open_site_advice = Ini menghapus aturan yang memblokir seluruh situs. Crawler yang namanya disebut dalam file dan diblokir sepenuhnya akan tetap diblokir, kecuali Google dan Bing.

web_noindex_put = Pasang noindex di halaman
web_noindex_show = Izinkan mesin pencari melihatnya
web_noindex_wait = Periksa, lalu tunggu
web_noindex_check = [Periksa halamannya] untuk memastikan noindex sudah terpasang. Halaman akan hilang dari hasil pencarian setelah kunjungan berikutnya dari tiap mesin pencari, dan itu bisa memakan waktu berminggu-minggu.
web_noindex_hurry = Perlu cepat? Di Google Search Console, *Penghapusan* (Removals) menyembunyikan halaman dari Google selama sekitar enam bulan.
web_noindex_copy = Salin
web_noindex_draft_allows = Draf Anda mengizinkan mesin pencari mengambil halaman ini. Jangan lupa [publikasikan drafnya].
web_noindex_file_allows = robots.txt Anda mengizinkan mesin pencari mengambil halaman ini. Biarkan seperti itu.
web_noindex_shut_out_by_name = Mesin pencari yang masih terhalang adalah yang namanya disebut dalam file dan diblokir sepenuhnya. Anda dapat mengizinkannya masuk di tab [Crawler].
web_noindex_can_open = kapu dapat mengizinkan satu halaman ini saja, dan membiarkan sisanya tetap diblokir.
web_noindex_allow = Izinkan halaman ini di draf

web_platform_yoast = WordPress dengan Yoast
web_platform_rank_math = WordPress dengan Rank Math
web_platform_wordpress = WordPress tanpa plugin
web_platform_panel = Panel hosting
web_platform_static = Situs statis
web_platform_html = File HTML
web_platform_apache = Apache atau cPanel
web_platform_netlify = Netlify atau Cloudflare Pages

web_noindex_save_page = Simpan halamannya.
web_noindex_yoast_open = Edit halaman atau postingannya. Di kotak *Yoast SEO*, buka *Advanced*.
web_noindex_yoast_answer = Jawab *Tidak* (No) pada *Allow search engines to show this content in search results?*
web_noindex_rank_math_open = Edit halaman atau postingannya, buka *Rank Math*, lalu tab *Advanced*. Jika tab itu tidak ada, alihkan Rank Math ke *Advanced Mode*.
web_noindex_rank_math_tick = Di bagian *Robots Meta*, centang *No Index*.
web_noindex_blogger_enable = Buka *Setelan* (Settings). Di bagian *Crawler dan pengindeksan* (Crawlers and indexing), aktifkan *Enable custom robots header tags*. Jangan ubah yang lain di sana: tag itu berlaku untuk semua postingan Anda.
web_noindex_blogger_post = Edit postingan atau halamannya. Di setelannya, buka *Custom robots tags*, lalu aktifkan *noindex*.
web_noindex_blogger_update = Perbarui postingannya. Blogger mengirim noindex ini sebagai header, jadi tidak ada di kode sumber halaman.
web_noindex_shopify_product = Untuk produk, ubah statusnya menjadi *Unlisted*. Produk itu juga akan hilang dari koleksi Anda dan dari pencarian di toko Anda.
web_noindex_shopify_page = Untuk halaman atau postingan blog, tambahkan metafield bernama `seo.hidden` dengan jenis *Integer*, lalu isi dengan 1 untuk halaman itu. Cara ini juga menyembunyikannya dari pencarian di toko Anda.
web_noindex_html = Taruh baris ini di dalam `<head>` halaman itu saja, jangan di halaman lain.
web_noindex_apache = Buat dulu cadangan dari file `.htaccess` yang ada di folder teratas situs Anda. Lalu tambahkan baris-baris ini ke `.htaccess` itu.
web_noindex_nginx = Tambahkan baris-baris ini ke blok `server` situs Anda.
web_noindex_caddy = Tambahkan baris-baris ini ke blok konfigurasi situs Anda.
web_noindex_netlify = Tambahkan baris-baris ini ke file `_headers`.

web_test_title = Uji alamat
web_test_lead = Lihat siapa yang boleh mengambil tiap alamat. Pilih jawaban untuk melihat alasannya.
web_test_urls = URL, satu per baris
web_test_urls_hint = Jalur, alamat lengkap, atau baris yang disalin dari spreadsheet.
web_test_open_list = Buka daftar
web_test_list_formats = Teks, CSV, atau Excel
web_test_pasted_list = Daftar yang Anda tempel
web_test_list_not_kept = Daftar ini hilang saat Anda menutup atau memuat ulang halaman ini.
web_test_remove_list = Hapus
web_test_crawlers = Crawler yang diuji
web_test_add_crawler = Tambah crawler
web_test_add = Tambah…
web_test_totals = { $number } alamat, { $blocked } diblokir untuk setidaknya satu crawler
web_test_totals_and_unjudged = { $totals }. { $number } baris tidak mendapat jawaban
web_test_hide_open = Sembunyikan yang diizinkan untuk semua
web_test_save = Simpan CSV

web_grid = Hasil uji
web_grid_address = Alamat
web_grid_unjudged = Tak dinilai
web_grid_cell_allowed = { $url } diizinkan untuk { $crawler }
web_grid_cell_blocked = { $url } diblokir untuk { $crawler }
web_grid_cell_unjudged = { $url } tak dinilai untuk { $crawler }

web_csv_remark = keterangan
web_csv_allowed = diizinkan
web_csv_blocked = diblokir
web_csv_unjudged = tidak dinilai
web_csv_other_site = Hasil ini berdasarkan file milik { $site }.

web_reason = Alasan
web_reason_close = Tutup alasan
web_reason_allowed = [Diizinkan] untuk *{ $crawler }*.
web_reason_blocked = [Diblokir] untuk *{ $crawler }*.
web_reason_show_line = Lihat baris { $line }
web_reason_no_rules = File ini tidak berisi aturan untuk crawler ini.
web_reason_for_everyone = Crawler ini mematuhi aturan untuk semua crawler (`*`), karena tidak punya aturan sendiri.
web_reason_own_rules = Crawler ini hanya mematuhi aturan untuk `{ $name }`.
web_reason_match = Baris { $line } cocok: `{ $rule }`.
web_reason_allowed_elsewhere =
    { $profile ->
        [google] Jika file dibaca dengan cara Google, URL ini diizinkan.
        [bing] Jika file dibaca dengan cara Bing, URL ini diizinkan.
        [yandex] Jika file dibaca dengan cara Yandex, URL ini diizinkan.
        [legacy] Jika file dibaca dengan cara crawler lama, URL ini diizinkan.
       *[rfc9309] Jika file dibaca dengan cara crawler yang mengikuti standar, URL ini diizinkan.
    }
web_reason_blocked_elsewhere =
    { $profile ->
        [google] Jika file dibaca dengan cara Google, URL ini diblokir.
        [bing] Jika file dibaca dengan cara Bing, URL ini diblokir.
        [yandex] Jika file dibaca dengan cara Yandex, URL ini diblokir.
        [legacy] Jika file dibaca dengan cara crawler lama, URL ini diblokir.
       *[rfc9309] Jika file dibaca dengan cara crawler yang mengikuti standar, URL ini diblokir.
    }

web_crawlers_title = Siapa yang boleh merayapi situs
web_crawlers_lead = Jika dinyalakan, sakelar memblokir seluruh situs untuk crawler tersebut.
web_crawlers_find = Cari crawler
web_crawlers_find_example = GPTBot, atau OpenAI
web_crawlers_none_found = kapu tidak mengenal crawler itu. Di tab Uji, Anda dapat mencoba nama apa pun.
web_crawlers_count = { $number } crawler
web_crawlers_shut_out = { $number } dari { $total } diblokir sepenuhnya
web_crawlers_left_out = { $number } lainnya tidak ditampilkan. Cari dengan nama.
web_crawlers_unnamed = Setiap crawler yang tidak disebut dalam file
web_crawlers_retired = tidak dipakai lagi
web_crawlers_disobeys = mungkin tidak patuh
web_crawlers_partly_blocked = Diblokir sebagian
web_crawlers_undecided = Tidak pasti
web_crawlers_block = Blokir
web_crawlers_block_whom = Blokir { $who }

web_purpose_search = Mesin pencari
web_purpose_search_summary = Menampilkan halaman Anda di hasil pencarian.
web_purpose_ai_training = Pelatihan AI
web_purpose_ai_training_summary = Mengumpulkan teks untuk melatih model AI.
web_purpose_ai_search = Pencarian AI
web_purpose_ai_search_summary = Mencari halaman yang dapat dikutip dalam jawaban AI.
web_purpose_ai_user = Asisten AI
web_purpose_ai_user_summary = Membuka halaman saat diminta seseorang.
web_purpose_seo = Alat SEO
web_purpose_seo_summary = Memetakan link untuk alat pemasaran.
web_purpose_ads = Iklan
web_purpose_ads_summary = Memeriksa halaman yang menampilkan iklan atau menjadi tujuan iklan.
web_purpose_social = Pratinjau link
web_purpose_social_summary = Membuat kartu pratinjau untuk link yang dibagikan.
web_purpose_archive = Arsip
web_purpose_archive_summary = Menyimpan salinan web.
web_purpose_other = Alat lain
web_purpose_other_summary = Pemantau, pembaca feed, dan lainnya.
web_purpose_unknown = Crawler tak dikenal
web_purpose_unknown_summary = Crawler yang tidak tercatat di kapu.

web_pages_title = Periksa halaman Anda
web_pages_lead = Satu noindex yang tidak disengaja mencegah halaman muncul di hasil pencarian, meski robots.txt sudah sempurna.
web_pages_without_server = Dari browser, kapu tidak diizinkan membaca situs Anda. Untuk memeriksa header juga, atau semua halaman sekaligus, instal kapu lalu jalankan `kapu serve`.
web_pages_question = Bisakah halaman ini diindeks?
web_pages_will_paste = Saya akan menempel kode sumber halaman
web_pages_use_draft = Pakai draf saya, bukan file yang sedang tayang
web_pages_source = Kode sumber halaman
web_pages_source_hint = Buka halamannya, klik kanan, lalu pilih “Lihat sumber halaman” (View page source). Pilih semuanya, salin, dan tempel di sini. Ini paling mudah dilakukan di komputer.
web_pages_check = Periksa halaman

web_audit_title = Audit seluruh situs
web_audit_lead = kapu mengikuti link dan peta situs Anda seperti Google, lalu membuat laporan.
web_audit_site = Situs yang diaudit
web_audit_limit = Berhenti setelah
web_audit_size = { $number } halaman
web_audit_start = Mulai audit
web_audit_stop = Hentikan
web_audit_open_report = Buka laporan
web_audit_pages_read = Halaman yang sudah dibaca
web_audit_progress = Sudah membaca { $read } dari { $number } halaman yang ditemukan sejauh ini.

web_publish_title = Pasang file di situs Anda
web_publish_lead = kapu tidak dapat mengubah situs Anda. Langkah-langkah ini memerlukan sekitar lima menit.
web_publish_example = Ini file contoh, yang tidak dibuat untuk situs Anda. [Mulai dengan file Anda sendiri].
web_publish_see_changes = Lihat apa yang berubah
web_publish_take = Ambil filenya
web_publish_put = Pasang di tempatnya
web_publish_check = Pastikan sudah tayang
web_publish_see_in_google = Lihat di Google
web_publish_unchanged = Anda belum mengubah apa pun, jadi tidak ada yang perlu dipublikasikan.
web_publish_compared_with_no_file = Dibandingkan dengan situs tanpa robots.txt:
web_publish_compared_with_file = Dibandingkan dengan { $name }, versi yang dimuat pada { $time }:
web_publish_may_have_file = Situs Anda mungkin sudah memiliki file: WordPress, Blogger, dan Shopify masing-masing membuatnya sendiri. File ini akan menggantikannya, jadi bandingkan dulu keduanya.
web_publish_compare_with_live = Bandingkan dengan file di situs saya saat ini
web_publish_see_overview = Lihat ringkasan
web_publish_compare = Bandingkan
web_publish_download = Unduh robots.txt
web_publish_copy = Salin teks
web_publish_backup = Agar bisa dikembalikan, [simpan cadangan file lama].

web_step_copy = Salin isi filenya.
web_step_download = Unduh filenya. Namanya harus persis `robots.txt`, jadi ganti namanya jika browser Anda menambahkan angka.

web_step_blogger_settings = Di Blogger, buka *Setelan* (Settings), lalu gulir ke *Crawler dan pengindeksan* (Crawlers and indexing).
web_step_blogger_enable = Nyalakan *Aktifkan robots.txt kustom* (Enable custom robots.txt).
web_step_blogger_paste = Pilih *robots.txt kustom* (Custom robots.txt), tempel isi file untuk menggantikan teks yang ada, lalu simpan.
web_step_blogger_back = Untuk kembali ke file bawaan Blogger, matikan setelan itu.

web_step_yoast_open = Buka *Yoast SEO* › *Tools* › *File editor*. Jika ada *Create robots.txt file*, pilih itu.
web_step_yoast_paste = Tempel isi file untuk menggantikan teks di kotak robots.txt. Jangan ubah kotak .htaccess.
web_step_yoast_save = Pilih *Save changes to robots.txt*.
web_step_yoast_no_editor = Jika *File editor* tidak ada, penyedia hosting Anda telah menonaktifkannya. Ikuti langkah untuk WordPress tanpa plugin.
web_step_yoast_drops_codes = File Anda berisi kode seperti `%C3`. Editor Yoast bisa menghilangkan kode itu, sehingga aturannya akan memblokir halaman lain. Ikuti langkah untuk WordPress tanpa plugin.

web_step_rank_math_open = Buka *Rank Math SEO* › *General Settings* › *Edit robots.txt*. Jika tidak ada, alihkan Rank Math ke *Advanced Mode*.
web_step_rank_math_paste = Tempel isi file untuk menggantikan teks yang ada, lalu pilih *Save Changes*.
web_step_rank_math_locked = Jika kotaknya terkunci, situs Anda memiliki file fisik, dan file itulah yang berlaku. Ikuti langkah untuk WordPress tanpa plugin.
web_step_rank_math_discourage = Di WordPress, buka *Pengaturan* (Settings) › *Membaca* (Reading), lalu pastikan *Halangi mesin pencari untuk mengindeks situs ini* (Discourage search engines from indexing this site) tidak dicentang. Selama dicentang, Rank Math tidak memakai teks Anda.

web_step_wordpress_open = Buka pengelola file hosting Anda, atau program FTP.
web_step_wordpress_folder = Masuk ke folder teratas situs. Folder ini biasanya berisi `wp-content`, dan sering bernama `public_html`.
web_step_wordpress_upload = Upload filenya ke sana.
web_step_wordpress_no_file = Jika tidak ada robots.txt di sana, itu normal: WordPress membuatnya secara virtual. File Anda akan menggantikannya, dan setelah itu plugin tidak dapat lagi menambah isinya.
web_step_wordpress_discourage = Di WordPress, buka *Pengaturan* (Settings) › *Membaca* (Reading), lalu pastikan *Halangi mesin pencari untuk mengindeks situs ini* (Discourage search engines from indexing this site) tidak dicentang.

web_step_shopify_open = Buka *Toko Online* (Online Store). Di menu tema yang sedang dipublikasikan, pilih *Edit kode* (Edit code).
web_step_shopify_template = Buka `robots.txt.liquid` di folder templates. Jika tidak ada, tambahkan template berjenis *robots*.
web_step_shopify_add = Pertahankan kode bawaan Shopify, dan tambahkan hanya aturan baru Anda, masing-masing di bawah baris `User-agent` yang sesuai. Lalu simpan.
web_step_shopify_whole_file = Anda bisa menempel seluruh isi file untuk menggantikan kode itu. Shopify menyarankan agar itu tidak dilakukan, karena aturan bawaannya tidak akan diperbarui lagi.
web_step_shopify_back = Untuk kembali ke file bawaan Shopify, hapus template itu.

web_step_panel_open = Buka *File Manager* di hosting Anda.
web_step_panel_folder = Masuk ke folder teratas situs: biasanya `public_html` di cPanel dan Hostinger, dan `httpdocs` di Plesk.
web_step_panel_upload = Upload filenya ke sana, menggantikan file lama.
web_step_panel_several_sites = Jika akun Anda memiliki beberapa situs, tiap situs punya folder sendiri.

web_step_static_folder = Taruh di folder yang isinya disalin apa adanya: `public` untuk Astro, Vite, dan Next.js, `static` untuk Hugo, atau folder teratas untuk Jekyll.
web_step_static_deploy = Build dan deploy situsnya.
web_step_static_top_only = Crawler hanya membaca file di tingkat teratas sebuah host. File di dalam folder, seperti `you.github.io/project/robots.txt`, tidak berpengaruh.

web_live_check = Periksa file di situs
web_live_on_other_site = Draf Anda sudah ada di { $checked }. Namun, file ini untuk { $host }, jadi periksa juga situs itu.
web_live_result = *{ $host }:* { $headline }
web_live_done = Selesai: lanjutkan dengan file di situs
web_live_cause_cache = Cache mungkin masih menyimpan file lama. Hapus cache situs dan CDN Anda, lalu coba lagi.
web_live_cause_place = File mungkin ada di folder yang salah, atau namanya bukan `robots.txt`.
web_live_cause_plugin = Plugin mungkin menambahkan barisnya sendiri. Cloudflare juga mungkin begitu, lewat “Bot traffic” di setelan keamanannya.
web_live_still_to_change = Yang masih akan diubah oleh draf Anda:

web_console_optional = Google biasanya membaca ulang file ini dalam sehari, jadi langkah ini tidak wajib.
web_console_report = Di Search Console, pilih situs Anda, buka *Setelan* (Settings), lalu laporan *robots.txt*.
web_console_version = Pilih filenya untuk melihat versi yang dimiliki Google.
web_console_recrawl = Jika itu masih versi lama, buka menu di samping file, lalu pilih *Request a recrawl*.
web_console_open = Buka Search Console
