//! Records the scores of a game, in the transaction that ends it.

use super::Result;
use super::daily::Calendar;
use super::sessions::Session;
use crate::chat::UserId;
use crate::game_api::{LoadError, Manner, Measure, Score, Tally, Versioned};
use crate::store::{ResultRow, Span, Transaction};

pub async fn record(transaction: &mut Transaction, session: &Session) -> Result<()> {
    let mut scores = Vec::new();
    for score in session.game.scores().into_iter().filter(|it| it.player.id != UserId::FORGOTTEN) {
        let Score { ranking, value, day, .. } = score;
        let (player, game, guild) = (score.player.id, session.id, session.guild);
        let (ranking, manner) = (ranking.id, score.manner.map(Manner::code));
        let result = ResultRow { player, game, ranking, guild, score: value, day, manner };
        if transaction.add_result(&result).await? {
            scores.push(score);
        }
    }
    // Every transaction locks rows in one order, so that no two can wait for each other.
    scores.sort_by_key(|score| (score.player.id.0, score.ranking.id));
    let Some(first) = scores.first() else { return Ok(()) };

    let zone = match session.guild {
        Some(guild) => transaction.time_zone_of(guild).await?,
        None => None,
    };
    let (calendar, now) = (Calendar::of_zone(zone.as_deref()), session.changed_at);

    let mut everywhere = add(transaction, Span::Everywhere, &scores).await?;
    for (Score { player, ranking, day, value, .. }, tally) in scores.iter().zip(&mut everywhere) {
        let (Some(day), Some(tally)) = (*day, tally) else { continue };
        if ranking.measure.is_blank(*value) {
            tally.break_streak(day);
            continue;
        }
        let ends = calendar.end_of(day + 1);
        let Some(skipped) = tally.extend_streak(day, now, ends) else {
            let tries = transaction.day_scores(player.id, ranking.id).await?.into_iter();
            let found = tries.filter(|&(_, score)| !ranking.measure.is_blank(score));
            tally.recount_streak(&found.map(|(day, _)| day).collect::<Vec<_>>(), day, ends);
            continue;
        };
        for (guild, day) in skipped.into_iter().filter_map(|day| Some((session.guild?, day))) {
            transaction.add_day_played(guild, ranking.id, day).await?;
        }
    }
    save(transaction, Span::Everywhere, &scores, &everywhere).await?;
    let Some(guild) = session.guild else { return Ok(()) };

    let mut here = add(transaction, Span::Server(guild), &scores).await?;
    for ((score, here), everywhere) in scores.iter().zip(&mut here).zip(everywhere) {
        // One try a day serves for all servers, so a streak is the same in each.
        if let (Measure::Daily(_), Some(here), Some(everywhere)) =
            (score.ranking.measure, here, everywhere)
        {
            *here = everywhere;
        }
    }
    save(transaction, Span::Server(guild), &scores, &here).await?;

    let day = match first.day {
        Some(day) => {
            transaction.outdate_post(guild, day).await?;
            day
        }
        None => calendar.today(now),
    };
    let week = Span::ServerWeek(guild, day.week());
    let weekly = add(transaction, week, &scores).await?;
    save(transaction, week, &scores, &weekly).await?;

    let mut rankings: Vec<_> = scores.iter().map(|score| score.ranking.id).collect();
    rankings.sort_unstable();
    for results in rankings.chunk_by(|a, b| a == b) {
        transaction.count_results(guild, results[0], day.week(), results.len()).await?;
    }
    Ok(())
}

/// Each scorer's tally, with the score added.
///
/// `None` for one that is damaged. It stays as it is for an operator to mend, and `/stats` names
/// it; the result itself is stored, and the other players' game still ends.
async fn add(
    transaction: &mut Transaction,
    span: Span,
    scores: &[Score],
) -> Result<Vec<Option<Tally>>> {
    let mut before = Vec::new();
    for Score { player, ranking, .. } in scores {
        let stored = transaction.lock_tally(player, ranking.id, span).await?;
        before.push(match stored.as_deref().map(Tally::from_json).transpose() {
            Ok(tally) => Some(tally.unwrap_or_default()),
            Err(newer @ LoadError::Newer) => return Err(newer.into()),
            Err(error) => {
                let (player, ranking) = (player.id.0, ranking.id);
                tracing::error!(player, ranking, ?span, "a standing is left as it is: {error}");
                None
            }
        });
    }
    let after = scores.iter().zip(&before).map(|(score, own)| {
        let is_rival =
            |other: &Score| other.ranking == score.ranking && Some(other.player.id) == score.rival;
        let mut tally = own.clone()?;
        tally.add(score, scores.iter().position(is_rival).and_then(|index| before[index].as_ref()));
        Some(tally)
    });
    Ok(after.collect())
}

async fn save(
    transaction: &mut Transaction,
    span: Span,
    scores: &[Score],
    tallies: &[Option<Tally>],
) -> Result<()> {
    for (Score { player, ranking, .. }, tally) in scores.iter().zip(tallies) {
        let Some(tally) = tally else { continue };
        let merit = tally.merit(ranking.measure);
        transaction.put_tally(player.id, ranking.id, span, &tally.to_json(), merit).await?;
    }
    Ok(())
}
