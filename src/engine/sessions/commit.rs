//! Stores a change with all that follows from it in one transaction. Only then does memory change.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::batch::{Batch, Waiting};
use super::stored_form::StoredForm;
use super::{Drawn, Session};
use crate::chat::{Mention, Timestamp, UserId};
use crate::engine::events::Event;
use crate::engine::{Engine, Result, rankings};
use crate::game_api::{AnyGame, Loaded};
use crate::store::{GameRow, MemoryKey, Outgoing, StoreError, Transaction};

#[derive(Clone)]
pub struct Change {
    /// `None` for a game that is starting.
    old: Option<Session>,
    new: Session,
    shown_by: ShownBy,
    /// See [`Changed::by`](crate::engine::Changed::by).
    by: Option<UserId>,
    /// Set if only these items of the game's list of players differ, by their places.
    items: Option<BTreeMap<usize, String>>,
}

impl Change {
    pub fn new(
        old: Option<&Session>,
        new: &Session,
        shown_by: ShownBy,
        by: Option<UserId>,
    ) -> Self {
        Self { old: old.cloned(), new: new.clone(), shown_by, by, items: None }
    }

    /// A change that no message shows. With no items, it may lie anywhere in the game.
    pub fn unseen(old: &Session, new: &Session, items: BTreeMap<usize, String>) -> Self {
        // The rest of what an earlier version stored has to be written again too.
        let items = (!items.is_empty() && old.version == new.game.version()).then_some(items);
        Self { items, ..Self::new(Some(old), new, ShownBy::Answer, None) }
    }

    fn mention(&self) -> Option<Mention> {
        let is_news = |old: &Session| old.game.notice() != self.new.game.notice();
        self.new.mention(self.new.at_revision()).filter(|_| self.old.as_ref().is_none_or(is_news))
    }
}

/// SQLite has one writer and waits for the disk at each commit, so those that queue share one.
#[derive(Default)]
pub struct Commits {
    waiting: Batch<Vec<Change>, Result<()>>,
    turn: tokio::sync::Mutex<()>,
}

/// How the new board reaches its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShownBy {
    /// If the answer is lost its player sees that, and their next press mends the board.
    Answer,
    /// Nobody would notice it being lost, so the store remembers it until it has been sent.
    Redraw,
}

impl Engine {
    /// The caller holds the game's lock.
    pub(in crate::engine) async fn change(
        &self,
        old: &Session,
        game: Arc<dyn AnyGame>,
        shown_by: ShownBy,
        by: Option<UserId>,
        now: Timestamp,
    ) -> Result<Drawn> {
        let drawn = self.draw(self.advance(old, game, now)).await?;
        self.commit(&[Change::new(Some(old), &drawn.session, shown_by, by)]).await?;
        Ok(self.with_standings(drawn).await)
    }

    /// Stores all of the changes, or none.
    pub(in crate::engine) async fn commit(&self, changes: &[Change]) -> Result<()> {
        if self.store.is_shared() {
            return self.commit_in(self.store.begin().await?, changes).await;
        }
        let Commits { waiting, turn } = &self.commits;
        let write = async |_turn, batch| self.write_together(batch).await;
        let written = waiting.submit(changes.to_vec(), turn.lock(), |_| true, write).await;
        self.settle(changes, written.unwrap_or_else(|| Err(StoreError::TimedOut.into())))
    }

    /// Like `commit`, but within a transaction that already holds other writes.
    pub(in crate::engine) async fn commit_in(
        &self,
        transaction: Transaction,
        changes: &[Change],
    ) -> Result<()> {
        self.settle(changes, write_all(transaction, changes).await)
    }

    /// If the whole fails, each is tried alone, so that only the one at fault fails.
    async fn write_together(&self, mut batch: Vec<Waiting<Vec<Change>, Result<()>>>) {
        if batch.len() > 1
            && let Ok(transaction) = self.store.begin().await
        {
            let all: Vec<_> = batch.iter().flat_map(|(changes, _)| changes.clone()).collect();
            if write_all(transaction, &all).await.is_ok() {
                return batch.drain(..).for_each(|(_, done)| drop(done.send(Ok(()))));
            }
        }
        for (changes, done) in batch {
            match self.store.begin().await {
                Ok(transaction) => drop(done.send(write_all(transaction, &changes).await)),
                // The rest would each wait as long, and are dropped as having timed out.
                Err(error) => return drop(done.send(Err(error.into()))),
            }
        }
    }

    /// Brings memory and the listeners up to date with what came of a commit.
    fn settle(&self, changes: &[Change], written: Result<()>) -> Result<()> {
        for change @ Change { new, by, .. } in changes {
            if written.is_err() {
                // The store alone knows what happened.
                self.games.remove(new.channel, new.id);
                continue;
            }
            self.games.put(&Session { version: new.game.version(), ..new.clone() });
            if !new.in_play() && self.store.is_shared() {
                self.announced_ends.0.insert(new.id, new.changed_at);
            }
            self.announce(&Event::Changed(new.changed(*by)));
            change.mention().map(Event::Mention).inspect(|event| self.announce(event));
        }
        written
    }

    pub(in crate::engine) async fn insert_document(&self, row: &GameRow<Loaded>) -> Result<()> {
        let form = StoredForm::of(row);
        let mut transaction = self.store.begin().await?;
        insert(&mut transaction, &form).await?;
        Ok(transaction.commit().await?)
    }
}

async fn write_all(mut transaction: Transaction, changes: &[Change]) -> Result<()> {
    for change in changes {
        write(&mut transaction, change).await?;
    }
    Ok(transaction.commit().await?)
}

async fn write(transaction: &mut Transaction, change: &Change) -> Result<()> {
    let (old, new, shown_by) = (change.old.as_ref(), &change.new, change.shown_by);
    if let Some(items) = &change.items {
        transaction.touch_game(new).await?;
        for (&place, item) in items {
            transaction.put_part(new.id, place, item).await?;
        }
        return Ok(());
    }
    let form = StoredForm::of_game(new);
    let written = match old {
        Some(old) => update(transaction, old, &form).await,
        None => insert(transaction, &form).await,
    };
    match (written, new.game.seat()) {
        (Err(StoreError::SeatTaken), Some(seat)) => return Err(seat.taken.into()),
        (written, _) => written?,
    }
    if shown_by == ShownBy::Redraw && new.reachable && new.message.is_some() && !new.is_private() {
        transaction.add_unsent(Outgoing::Redraw, new.at_revision()).await?;
    }
    if change.mention().is_some() {
        transaction.add_unsent(Outgoing::Notice, new.at_revision()).await?;
    }
    if !new.in_play() && old.is_none_or(Session::in_play) {
        rankings::record(transaction, new).await?;
        if let Some(lesson) = new.game.lesson() {
            let key = MemoryKey::new(lesson.memory, new.guild, new.starter);
            transaction.add_lesson(&key, new.id, &lesson.json, new.changed_at).await?;
        }
    }
    Ok(())
}

pub(super) async fn insert(
    transaction: &mut Transaction,
    form: &StoredForm,
) -> Result<(), StoreError> {
    let id = form.row.id;
    transaction.insert_game(&form.row).await?;
    transaction.put_parts(id, Some(&[]), &form.row.game.parts).await?;
    for &player in &form.players {
        transaction.add_player(id, player).await?;
    }
    add_notes(transaction, form).await
}

/// Writes only the rows that differ.
async fn update(
    transaction: &mut Transaction,
    old: &Session,
    new: &StoredForm,
) -> Result<(), StoreError> {
    let (id, stored) = (old.id, StoredForm::of_game(old));
    // What an earlier version stored cannot be told from the game that it was read into.
    let is_known = old.version == new.row.version;
    transaction.update_game(&new.row).await?;
    let stored_parts = is_known.then_some(&stored.row.game.parts[..]);
    transaction.put_parts(id, stored_parts, &new.row.game.parts).await?;
    for &player in new.players.iter().filter(|it| !is_known || !stored.players.contains(it)) {
        transaction.add_player(id, player).await?;
    }
    for &player in stored.players.difference(&new.players) {
        transaction.remove_player(id, player).await?;
    }
    if !is_known || new.notes != stored.notes || new.row.deadline.is_none() {
        transaction.clear_notes(id).await?;
        add_notes(transaction, new).await?;
    }
    Ok(())
}

async fn add_notes(transaction: &mut Transaction, form: &StoredForm) -> Result<(), StoreError> {
    for note in &form.notes {
        transaction.add_note(form.row.id, &note.topic, &note.text).await?;
    }
    Ok(())
}
