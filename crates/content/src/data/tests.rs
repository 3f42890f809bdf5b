use std::collections::BTreeMap;

use glam::{Vec2, vec2};
use serde::Deserialize;

use super::*;

fn read<T: DeserializeOwned>(path: &str, text: &str) -> Result<T> {
    Files::memory([(path, text)]).data(path)
}

#[derive(Debug, Deserialize, PartialEq)]
enum Class {
    Knight,
    WarMage,
}

#[derive(Debug, Deserialize, PartialEq)]
struct Unit {
    name: String,
    class: Class,
    max_speed: f32,
    #[serde(default)]
    armor: u8,
    motto: Option<String>,
}

fn units() -> Vec<Unit> {
    vec![
        Unit { name: "Ada".into(), class: Class::WarMage, max_speed: 1.5, armor: 0, motto: Some("Up, up".into()) },
        Unit { name: "Zoë".into(), class: Class::Knight, max_speed: 2.0, armor: 3, motto: None },
    ]
}

#[test]
fn xml_fields_come_from_attributes_or_child_elements() {
    let xml = r#"<units><unit name="Ada" class="war-mage" maxSpeed="1.5"><motto> Up, up </motto></unit>
        <unit armor="3" name="Zoë"><class>knight</class><max_speed>2</max_speed></unit></units>"#;
    assert_eq!(read::<Vec<Unit>>("units.xml", xml).unwrap(), units());
}

#[test]
fn csv_reads_the_same_however_a_spreadsheet_saved_it() {
    for csv in [
        "name,class,max_speed,armor,motto\nAda,WarMage,1.5,,\"Up, up\"\nZoë,Knight,2,3,",
        "\u{feff}Units, spring;;;;\r\n;;;;\r\nName;Class;Max speed;Armor;Motto\r\nAda;war mage;1,5;;Up, up\r\n\r\nZoë;KNIGHT;2;3.0\r\n",
        "sep=\t\nmotto\tname\tclass\tmax-speed\tarmor\tnotes\rUp, up\tAda\tWarMage\t1.5\r\tZoë\tKnight\t2\t3\tslow",
    ] {
        assert_eq!(read::<Vec<Unit>>("units.csv", csv).unwrap(), units(), "{csv}");
    }
}

#[test]
fn utf_16_with_a_byte_order_mark_reads_like_utf_8() {
    let bytes: Vec<u8> = "\u{feff}[\"Zoë\"]".encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(Files::memory([("names.json", bytes)]).data::<Vec<String>>("names.json").unwrap(), ["Zoë"]);
}

#[test]
fn a_whole_number_may_be_written_with_a_point_or_an_exponent() {
    let json = r#"[12.0, "v\" 1.0, ", 1.05]"#;
    assert_eq!(read::<(u8, String, f32)>("a.json", json).unwrap(), (12, "v\" 1.0, ".to_owned(), 1.05));
    assert_eq!(read::<Vec<Vec<u16>>>("a.csv", "12.0,1.2E+03").unwrap(), [[12, 1200]]);
    assert!(read::<Vec<u16>>("a.csv", "1.200").is_err() && read::<Vec<u8>>("a.json", "[1.5]").is_err());
}

#[test]
fn a_map_is_keyed_by_id_name_or_first_column() {
    let csv = "class,name,max speed\nknight,Zoë,2";
    assert_eq!(read::<BTreeMap<String, Unit>>("units.csv", csv).unwrap()["Zoë"].max_speed, 2.0);
    let csv = "Units\nid,class,name,max speed\n7,knight,Zoë,2";
    assert_eq!(read::<BTreeMap<u8, Unit>>("units.csv", csv).unwrap()[&7].name, "Zoë");
    let xml = r#"<words><word id="7">seven</word></words>"#;
    assert_eq!(read::<BTreeMap<u8, String>>("words.xml", xml).unwrap()[&7], "seven");
    assert_eq!(read::<BTreeMap<String, u8>>("costs.csv", "bow,3\naxe,4").unwrap()["axe"], 4);
    assert_eq!(read::<BTreeMap<String, u8>>("costs.xml", r#"<costs bow="3"/>"#).unwrap()["bow"], 3);
    assert_eq!(read::<BTreeMap<String, u8>>("costs.csv", "bow,3\nbow,4").unwrap_err().line(), Some(2));
}

#[test]
fn lists_are_repeated_wrapped_written_in_an_attribute_or_absent() {
    #[derive(Debug, Deserialize, PartialEq)]
    struct Wave {
        enemies: Vec<String>,
        at: Vec2,
    }
    let xml = r#"<waves><wave at="1, 2"><enemy>red bat</enemy></wave>
        <wave><at y="2" x="1"/><enemies><any>red bat</any></enemies></wave>
        <wave at="1 2" enemies="red bat,"/><wave at="1,2"/></waves>"#;
    let wave = |count| Wave { enemies: vec!["red bat".to_owned(); count], at: vec2(1.0, 2.0) };
    assert_eq!(read::<Vec<Wave>>("waves.xml", xml).unwrap(), [wave(1), wave(1), wave(1), wave(0)]);
}

#[test]
fn a_tag_or_a_type_names_the_variant_of_an_enum() {
    #[derive(Debug, Deserialize, PartialEq)]
    enum Step {
        Wait(u32),
        Say { text: String },
        Stop,
    }
    #[derive(Deserialize)]
    struct Script {
        children: Vec<Step>,
    }
    let xml = r#"<script><wait>3</wait><say>Hi</say><step type="stop"/></script>"#;
    let steps = read::<Script>("script.xml", xml).unwrap().children;
    assert_eq!(steps, [Step::Wait(3), Step::Say { text: "Hi".into() }, Step::Stop]);
}

#[test]
fn a_blank_cell_is_an_empty_string_where_there_is_no_default() {
    assert_eq!(read::<Vec<Unit>>("units.csv", "class,name,max_speed\nknight,,2").unwrap()[0].name, "");
}

#[test]
fn plain_text_is_a_string_lines_or_settings() {
    #[derive(Deserialize)]
    struct Rules {
        start_lives: u8,
    }
    let text = "# the rules\r\n\r\nStart lives = 3\r\n";
    assert_eq!(read::<String>("a.txt", text).unwrap(), "# the rules\n\nStart lives = 3\n");
    assert_eq!(read::<Vec<String>>("a.txt", text).unwrap(), ["# the rules", "Start lives = 3"]);
    assert_eq!(read::<Rules>("a.txt", text).unwrap().start_lives, 3);
    assert_eq!(read::<Vec<Vec<u8>>>("a.txt", "1 2\n3 4").unwrap(), [[1, 2], [3, 4]]);
}

#[test]
fn each_fault_has_its_line_column_and_cause() {
    for (path, text, place, words) in [
        ("a.xml", "<a>\n<u name='A' class='knigt' maxSpeed='1'/></a>", (2, 20), "did you mean `Knight`"),
        ("a.xml", "<a>\n<u name='A' class='knight' maxSped='1'/></a>", (2, 1), "should `maxSped` be `max_speed`"),
        ("a.xml", "<a>\n<u name='A' class='knight'/></a>", (2, 1), "`max_speed` is missing"),
        ("a.xml", "<a><u name='A'><name>B</name></u></a>", (1, 16), "given twice"),
        ("a.csv", "name,class,max_speed\nA,knight,fast", (2, 10), "not a number"),
        ("a.csv", "name;class;max_speed\nA;knight;1,500", (2, 10), "not a number"),
        ("a.csv", "name,class,max_speed\nA,knight,1,5", (2, 12), "only 3 columns"),
        ("a.csv", "name,class\nA,knight", (2, 1), "no column `max_speed`"),
        ("a.csv", "name,class,max_speed\n\"A,knight,1\nB,knight,2", (2, 1), "never closed"),
        ("a.csv", "A,knight,1", (1, 1), "no row names the columns"),
        ("a.csv", "", (1, 1), "empty"),
        ("a.json", "\n[{\"name\": 5}]", (2, 11), "expected a string"),
    ] {
        let error = read::<Vec<Unit>>(path, text).unwrap_err();
        assert_eq!((error.file(), error.line().zip(error.column())), (Some(path), Some(place)), "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
}
