//! `/wordhunt solve`, from text and from pictures.

use std::sync::Arc;

use super::chatroom::{Chatroom, GUEST, HOST, Seen, press};
use crate::chat::{Audience, Fetching, FieldKind, Input, Invocation, Options, Upload};
use crate::games::wordhunt::screenshot::png_of;

#[derive(Debug)]
struct Bytes(Vec<u8>);

impl Upload for Bytes {
    fn fetch(&self) -> Fetching<'_> {
        Box::pin(async { Ok(self.0.clone()) })
    }
}

async fn send_picture(room: &mut Chatroom, bytes: Vec<u8>) -> Seen {
    let solve = Invocation { path: "wordhunt solve".into(), options: Options::default() };
    let mut request = room.request(HOST, Input::Command(solve));
    request.upload = Some(Arc::new(Bytes(bytes)));
    room.send_request(request).await.unwrap()
}

/// Presses a button that opens the form, and returns what the form is filled with.
async fn open_form(room: &mut Chatroom, on: &Seen, label: &str) -> Option<String> {
    assert!(room.send(HOST, press(on, on.control(label))).await.is_none());
    match &room.form.as_ref().unwrap().fields[0].kind {
        FieldKind::Paragraph { prefilled, .. } => prefilled.clone(),
        other => panic!("{other:?}"),
    }
}

#[tokio::test]
async fn a_refused_board_comes_back_in_a_form_with_its_options() {
    let mut room = Chatroom::new().await;
    let refusal =
        room.command(HOST, "/wordhunt solve board:kil ar sen language:tr private:true").await;
    assert_eq!(open_form(&mut room, &refusal, "Fix").await.unwrap(), "kil ar sen");
    room.submit_form(HOST, &refusal, "kil\nara\nsen").await.assert_private("Turkish");
}

#[tokio::test]
async fn a_picture_is_answered_in_private_and_can_be_fixed_or_shared() {
    let mut room = Chatroom::new().await;
    let solved = send_picture(&mut room, png_of(&["STAR", "LINE", "MOPD", "ECUH"])).await;
    solved.assert_private("S T A R");
    let shared = room.press(HOST, &solved, "Share").await;
    assert_eq!((shared.audience, shared.text()), (Audience::Channel, solved.text()));

    assert_eq!(
        open_form(&mut room, &solved, "Fix letters").await.unwrap(),
        "STAR\nLINE\nMOPD\nECUH"
    );
    room.submit_form(HOST, &solved, "SPAR\nLINE\nMOPD\nECUH").await.assert_private("S P A R");
}

#[tokio::test]
async fn a_file_with_no_board_offers_the_form() {
    let mut room = Chatroom::new().await;
    let refusal = send_picture(&mut room, b"not a picture".to_vec()).await;
    refusal.assert_private("PNG");
    assert_eq!(open_form(&mut room, &refusal, "Type the board").await, None);
}

#[tokio::test]
async fn common_only_drops_the_starred_words() {
    let mut room = Chatroom::new().await;
    let all = room.command(HOST, "/wordhunt solve board:star line mopd ecuh order:score").await;
    assert!(all.text().contains("DERATION*") && all.message.picture.is_some(), "{}", all.text());
    let common = room.press(HOST, &all, "Common only").await.text();
    assert!(common.contains("RATIONED ") && !common.contains("DERATION"), "{common}");
}

#[tokio::test]
async fn a_bystander_pages_through_a_copy_and_no_page_has_a_blocked_word() {
    let mut room = Chatroom::new().await;
    let board = room.command(HOST, "/wordhunt solve board:shit rean dlop").await;
    assert!(board.text().contains("counted but not shown"));
    let copy = room.press(GUEST, &board, "Next").await;
    copy.assert_private("Page 2");

    let mut page = room.press(GUEST, &copy, "Back").await;
    assert_eq!(page.id, copy.id);
    let mut words = Vec::new();
    loop {
        words.extend(page.text().split([' ', '*', '\n']).map(String::from));
        if !page.message.controls()[1].1 {
            break;
        }
        page = room.press(GUEST, &page, "Next").await;
    }
    assert!(words.contains(&"HIT".to_owned()) && !words.contains(&"SHIT".to_owned()));
}
