use super::*;

const NAMES: &str = r#"<names>
  <n name="Nick" age="9">first</n>
  <n name="Ada" age="36">second</n>
  <group><n name="Nick" age="old"><age>70</age></n></group>
</names>"#;

fn found(query: &str) -> Vec<String> {
    let text = Text::new("names.xml", NAMES);
    Xml::parse(&text).unwrap().query(query).unwrap().iter().map(|found| found.text().into_owned()).collect()
}

#[test]
fn paths_find_elements_attributes_and_text_in_the_order_of_the_file() {
    assert_eq!(found("/names/n/@name"), ["Nick", "Ada"]);
    assert_eq!(found("//n/@name"), ["Nick", "Ada", "Nick"]);
    assert_eq!(found("//*//n/@name"), ["Nick", "Ada", "Nick"]);
    assert_eq!(found("/names/*/text()"), ["first", "second"]);
    assert_eq!(found("n[1]/@*"), ["Nick", "9"]);
    assert_eq!(found("//age/../@age"), ["old"]);
    assert!(found("/n").is_empty());
}

#[test]
fn positions_count_from_one_within_each_parent() {
    assert_eq!(found("/names/n[2]"), ["second"]);
    assert_eq!(found("//n[1]/@age"), ["9", "old"]);
    assert_eq!(found("/names/n[last()]/@age"), ["36"]);
    assert_eq!(found("/names/n[@name='Ada'][1]"), ["second"]);
}

#[test]
fn numbers_compare_as_numbers_and_quoted_text_as_text() {
    assert_eq!(found("//n[@age > 10]/@name"), ["Ada"]);
    assert_eq!(found("//n[@age<='9']/@name"), ["Nick"]);
    assert_eq!(found("//n[@age != 9.0]/@age"), ["36", "old"]);
    assert_eq!(found("//n[age >= 70 or @name = \"Ada\" and text()]/@age"), ["36", "old"]);
    assert!(found("//n[@age = '9.0']").is_empty());
}

#[test]
fn a_malformed_query_is_pointed_at() {
    for (query, column) in [("", 1), ("/names/", 8), ("/n[0]", 4), ("/n[@a=b]", 7), ("/n[@a", 6), ("count(n)", 1)] {
        assert_eq!(Query::new(query).unwrap_err().column(), Some(column), "{query}");
    }
    assert!(Query::new(&"n[".repeat(100_000)).unwrap_err().message().contains("nest"));
}
