//! The settings file.

use super::*;
use crate::progress::Avatar;
use crate::store::{DeviceSettings, ProfileCard, ReadAloud, Settings, SettingsWarning, Theme};

fn home_with(text: &str) -> (Home, PathBuf) {
    let home = Home::new();
    let path = home.path("home/settings.toml");
    fs::create_dir(home.path("home")).unwrap();
    fs::write(&path, text).unwrap();
    (home, path)
}

#[test]
fn the_format_1_sample_opens_whole_and_saves_the_same() {
    let (home, _) = home_with(&read(&sample("settings-1.toml")));
    let usual = Settings {
        theme: Theme::Dark,
        legal_move_dots: false,
        reduced_motion: true,
        coach: false,
        ..Settings::default()
    };
    assert_eq!(home.open().card().settings, usual);
    let settings =
        DeviceSettings {
            usual, last_profile: Some(name("Élève ♞")), ..DeviceSettings::default()
        };
    assert_eq!(home.store.load_settings(), (settings.clone(), None));
    let fresh = Home::new();
    assert_eq!(fresh.store.save_settings(&settings), None);
    assert_eq!(fresh.store.load_settings(), (settings, None));
}

#[test]
fn the_sample_card_with_a_picture_opens_whole() {
    let (home, path) = home_with(&read(&sample("card-1-with-picture.toml")));
    let (card, warning) = home.store.load::<ProfileCard>(&path);
    let (sounds, read_aloud, full_explanations) = (false, ReadAloud::Always, true);
    let settings = Settings { sounds, read_aloud, full_explanations, ..Settings::default() };
    assert_eq!((card.picture, card.settings, warning), (Some(Avatar::Penguin), settings, None));
}

#[test]
fn the_sample_card_of_a_pupil_on_a_list_opens_whole() {
    let (home, path) = home_with(&read(&sample("card-1-on-a-list.toml")));
    let (card, warning) = home.store.load::<ProfileCard>(&path);
    let ([class], None) = (&card.classes[..], warning) else { panic!("{card:?}") };
    assert_eq!(class.id().to_string(), "0812c2093573887c70bdeb16cbb4b035");
    assert_eq!(class.pictures.unwrap().to_string(), "lion-pig-cat");
    assert_eq!(class.open.as_ref(), Some(&class.assignments));
    let begun_as = class.begun_as[&class.assignments[0]];
    assert_eq!(begun_as.to_string(), "5d1c93e07a44b2f608c1e9d34b70a15e");
}

#[test]
fn saving_replaces_our_keys_and_keeps_those_of_later_releases() {
    let (home, path) = home_with("format = 1\nlast-profile = 'x'\n[sound]\nvolume = 3\n");
    assert_eq!(home.store.save_settings(&DeviceSettings::default()), None);
    assert_eq!(home.store.load_settings(), (DeviceSettings::default(), None));
    assert!(read(&path).contains("[sound]\nvolume = 3"));
}

#[test]
fn a_text_size_is_read_if_it_is_from_100_to_200() {
    for (written, read) in [
        ("100", 100),
        ("130", 130),
        ("200", 200),
        ("201", 100),
        ("0", 100),
        ("-5", 100),
        ("1.5", 100),
    ] {
        let (home, _) =
            home_with(&format!("format = 1\ntext-size = {written}\nhigh-contrast-board = true\n"));
        let (settings, warning) = home.store.load_settings();
        assert_eq!(
            (settings.usual.text_size.percent(), settings.usual.high_contrast_board),
            (read, true)
        );
        assert_eq!(warning.is_none(), written == read.to_string(), "{written}");
    }
}

#[test]
fn a_bad_value_spoils_no_other() {
    let (home, path) = home_with("format = 1\ntheme = 7\ncoach = false\n");
    let usual = Settings { coach: false, ..Settings::default() };
    let expected = DeviceSettings { usual, ..DeviceSettings::default() };
    assert_eq!(home.store.load_settings(), (expected, Some(SettingsWarning::Damaged(path))));
}

#[test]
fn each_damaged_file_is_moved_aside_and_reported() {
    let (home, path) = home_with("");
    for number in 1..=2 {
        let damaged = format!("format = = {number}");
        fs::write(&path, &damaged).unwrap();
        let aside = home.path(&format!("home/settings.damaged-{number}.toml"));
        let warning = home.store.save_settings(&DeviceSettings::default());
        assert_eq!(warning, Some(SettingsWarning::Damaged(aside.clone())));
        assert_eq!(read(&aside), damaged);
        assert_eq!(home.store.load_settings().1, None);
    }
}

#[test]
fn a_newer_file_is_left_alone() {
    let newer = "format = 2\ncoach = false\n";
    let (home, path) = home_with(newer);
    let warning = Some(SettingsWarning::NewerVersion);
    assert_eq!(home.store.load_settings(), (DeviceSettings::default(), warning.clone()));
    assert_eq!(home.store.save_settings(&DeviceSettings::default()), warning);
    assert_eq!(read(&path), newer);
}

#[test]
fn a_failed_save_gives_a_warning() {
    let home = Home::new();
    fs::write(home.path("home"), "in the way").unwrap();
    assert_eq!(home.store.load_settings().1, None);
    let warning = home.store.save_settings(&DeviceSettings::default());
    assert!(matches!(warning, Some(SettingsWarning::CannotWrite(_))));
}
