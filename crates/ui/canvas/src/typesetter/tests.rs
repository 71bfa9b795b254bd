//! Tests line breaking and the choice of font.

use super::*;

fn set(text: &str, breaking: Breaking) -> Rc<Paragraph> {
    Typesetter::default().layout(text, breaking, Align::Left)
}

fn fonts_of(text: &str) -> Vec<Font> {
    set(text, Breaking::Never).glyphs.iter().map(|(_, glyph)| glyph.id.font).collect()
}

#[test]
fn long_text_wraps_within_its_width() {
    let line = set("roll a block round the ring", Breaking::Never);
    let wrapped = set("roll a block round the ring", Breaking::Anywhere(7.0));
    assert!(line.size.x > 7.0 && wrapped.size.x <= 7.0);
    assert_eq!((line.size.y, wrapped.size.y), (LINE_HEIGHT, 2.0 * LINE_HEIGHT));
}

#[test]
fn a_character_that_no_font_has_is_a_visible_box() {
    for text in ["ب", "한", "龘"] {
        let paragraph = set(text, Breaking::Never);
        let (_, glyph) = &paragraph.glyphs[0];
        assert!(glyph.id.is_placeholder() && !glyph.outline.is_empty(), "{text}");
        assert!(paragraph.size.x > 0.3, "{text}");
    }
}

#[test]
fn polish_and_turkish_are_set_wholly_in_fredoka() {
    let text = "ąćęłńóśźż ĄĆĘŁŃÓŚŹŻ çğıöşü ÇĞİÖŞÜ";
    assert!(fonts_of(text).iter().all(|&font| font == Font::Fredoka));
    assert!(!set(text, Breaking::Never).glyphs.iter().any(|(_, glyph)| glyph.id.is_placeholder()));
}

#[test]
fn a_character_of_both_japanese_and_chinese_comes_from_the_preferred_font() {
    for font in [Font::Japanese, Font::Chinese] {
        font.prefer();
        assert_eq!(fonts_of("A中Я"), [Font::Fredoka, font, Font::Cyrillic]);
    }
}

#[test]
fn japanese_breaks_between_characters_but_never_before_a_stop_or_a_small_kana() {
    Font::Japanese.prefer();
    let text = "ブロックを、ちょっとジャンプ。「スタート」です！";
    let characters = Vec::from_iter(text.chars());
    for width in 4..12 {
        let paragraph = set(text, Breaking::Words(width as f32 + 0.1));
        assert!(paragraph.size.x <= width as f32 + 0.1);
        assert_eq!(paragraph.glyphs.len(), characters.len());
        for (index, pair) in paragraph.glyphs.windows(2).enumerate() {
            let starts_a_line = pair[1].0.y > pair[0].0.y;
            let is_joined =
                "、。」！ッょっャー".contains(characters[index + 1]) || characters[index] == '「';
            assert!(!(starts_a_line && is_joined), "character {index} in a width of {width}");
        }
    }
}
