//! Time zones as people name them.

use jiff::tz::{self, TimeZone};

use crate::chat::{MENU_ENTRIES, Refusal, Text, text};

/// From west to east, for a menu. Any other can be typed.
pub const COMMON_ZONES: [&str; MENU_ENTRIES] = [
    "UTC",
    "America/Los_Angeles",
    "America/Denver",
    "America/Mexico_City",
    "America/Chicago",
    "America/Bogota",
    "America/New_York",
    "America/Sao_Paulo",
    "America/Argentina/Buenos_Aires",
    "Europe/London",
    "Africa/Lagos",
    "Europe/Madrid",
    "Europe/Paris",
    "Europe/Berlin",
    "Europe/Kyiv",
    "Africa/Johannesburg",
    "Europe/Istanbul",
    "Europe/Moscow",
    "Asia/Dubai",
    "Asia/Kolkata",
    "Asia/Jakarta",
    "Asia/Singapore",
    "Asia/Tokyo",
    "Australia/Sydney",
    "Pacific/Auckland",
];

/// The IANA name of a zone that is typed in any case, with spaces or underscores. `None` for UTC.
pub fn read_zone(typed: &str) -> Result<Option<String>, Refusal> {
    let zone = TimeZone::get(&typed.trim().replace(' ', "_")).ok();
    if let Some(name) = zone.as_ref().and_then(TimeZone::iana_name) {
        return Ok(Some(name.to_owned()).filter(|name| name != "UTC"));
    }
    let example = suggest_zones(typed).into_iter().next().unwrap_or_else(|| "Europe/Berlin".into());
    let (typed, example) = (Text::excerpt(typed), Text::Data(example).literal());
    Err(text!("settings-not-a-zone", typed = typed, example = example).into())
}

/// The names that hold what has been typed, the common ones first.
pub fn suggest_zones(typed: &str) -> Vec<String> {
    let typed = typed.trim().replace(' ', "_").to_lowercase();
    let others = tz::db().available().map(|name| name.to_string());
    // Their signs are reversed: whoever types GMT+3 would be offered three hours behind UTC.
    let others = others.filter(|name| !name.starts_with("Etc/GMT"));
    let mut others: Vec<_> = others.filter(|name| !COMMON_ZONES.contains(&name.as_str())).collect();
    others.sort();
    let names = COMMON_ZONES.map(String::from).into_iter().chain(others);
    names.filter(|name| name.to_lowercase().contains(&typed)).take(MENU_ENTRIES).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_is_read_in_any_case_and_a_city_is_pointed_to_its_zone() {
        assert_eq!(read_zone(" america/new york").unwrap().unwrap(), "America/New_York");
        assert_eq!(read_zone("utc"), Ok(None));
        assert!(read_zone("Lisbon").unwrap_err().to_string().contains("Europe/Lisbon"));
        assert!(read_zone("../etc/passwd").is_err() && read_zone("").is_err());
        for zone in &COMMON_ZONES[1..] {
            assert_eq!(read_zone(zone).unwrap().as_deref(), Some(*zone));
        }
    }

    #[test]
    fn an_offset_is_not_pointed_to_the_zone_of_the_opposite_sign() {
        assert_eq!(suggest_zones("gmt+3"), [""; 0]);
        assert!(read_zone("GMT-5").unwrap_err().to_string().ends_with("such as Europe/Berlin."));
        assert_eq!(read_zone("Etc/GMT+3").unwrap().unwrap(), "Etc/GMT+3");
    }
}
