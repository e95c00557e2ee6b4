//! The codes that Google reads in hreflang: a language, then perhaps a script and a region.

/// ISO 639-1.
const LANGUAGES: &str = "\
    aa ab ae af ak am an ar as av ay az ba be bg bh bi bm bn bo br bs ca ce ch co cr cs cu cv cy \
    da de dv dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu \
    hy hz ia id ie ig ii ik io is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb \
    lg li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om \
    or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss st su sv sw \
    ta te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu";

/// The former codes of Hebrew, Indonesian and Yiddish, which sites still use.
const FORMER_LANGUAGES: &str = "iw in ji";

/// ISO 3166-1 alpha-2. The United Kingdom is `gb`; `uk` and `eu` are only reserved.
const REGIONS: &str = "\
    ad ae af ag ai al am ao aq ar as at au aw ax az ba bb bd be bf bg bh bi bj bl bm bn bo bq br \
    bs bt bv bw by bz ca cc cd cf cg ch ci ck cl cm cn co cr cu cv cw cx cy cz de dj dk dm do dz \
    ec ee eg eh er es et fi fj fk fm fo fr ga gb gd ge gf gg gh gi gl gm gn gp gq gr gs gt gu gw \
    gy hk hm hn hr ht hu id ie il im in io iq ir is it je jm jo jp ke kg kh ki km kn kp kr kw ky \
    kz la lb lc li lk lr ls lt lu lv ly ma mc md me mf mg mh mk ml mm mn mo mp mq mr ms mt mu mv \
    mw mx my mz na nc ne nf ng ni nl no np nr nu nz om pa pe pf pg ph pk pl pm pn pr ps pt pw py \
    qa re ro rs ru rw sa sb sc sd se sg sh si sj sk sl sm sn so sr ss st sv sx sy sz tc td tf tg \
    th tj tk tl tm tn to tr tt tv tw tz ua ug um us uy uz va vc ve vg vi vn vu wf ws ye yt za zm \
    zw";

/// Such as `Hant`.
const SCRIPT_LENGTH: usize = 4;

/// True for `de`, `en-GB` and `zh-Hant-TW`, but not for `en_GB`, `en-UK`, `us` or `es-419`.
pub fn is_supported(code: &str) -> bool {
    let code = code.to_ascii_lowercase();
    let parts: Vec<&str> = code.split('-').collect();
    let is_language = |part| is_in(LANGUAGES, part) || is_in(FORMER_LANGUAGES, part);
    match parts[..] {
        [language] => is_language(language),
        [language, second] => {
            is_language(language) && (is_script(second) || is_in(REGIONS, second))
        }
        [language, script, region] => {
            is_language(language) && is_script(script) && is_in(REGIONS, region)
        }
        _ => false,
    }
}

/// Every code has two letters, so two letters without a space can only match a whole one.
fn is_in(codes: &str, part: &str) -> bool {
    part.len() == 2 && !part.contains(' ') && codes.contains(part)
}

fn is_script(part: &str) -> bool {
    part.len() == SCRIPT_LENGTH && part.bytes().all(|byte| byte.is_ascii_lowercase())
}
