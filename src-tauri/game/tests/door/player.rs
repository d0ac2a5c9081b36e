//! Someone playing, with a clock that a test moves by hand.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime};

use marble_game::{Export, Game, Moment, Rejection, View};
use serde_json::{Value, json};

use crate::disk::Disk;

pub const TRIANGLE: &str = "triangle/challenge";
/// Lines on the triangle at Challenge.
pub const PERFECT: &str = "a3-a1 c3-a3 e5-c3 b2-d4 c5-c3 a5-c5 d5-b5-b3 d4-b2 a4-a2 a1-a3-c3-a1";
pub const BRILLIANT: &str =
    "a3-a1 c3-a3 a1-c3 a4-a2 d4-b2 c5-a3 a2-a4 a5-a3 e5-c5 b5-d5-b3 b2-b4 a3-c5";
pub const TWO_LEFT: &str = "a3-a1 c3-a3 e5-c3 b2-d4 a4-a2 a1-a3 b5-b3 a3-c3-e5 d5-b5 a5-c5-c3";

/// 2026-12-25, noon UTC.
const CHRISTMAS: Duration = Duration::from_secs(1_798_200_000);

pub struct Player {
    pub game: Game,
    pub disk: Disk,
    pub now: Moment,
    pub view: Value,
}

impl Player {
    pub fn new() -> Self {
        Self::open(Disk::default())
    }

    pub fn at(place: &str) -> Self {
        let mut player = Self::new();
        player.choose(place);
        player
    }

    pub fn open(disk: Disk) -> Self {
        thread_local!(static LAUNCHES: AtomicU64 = const { AtomicU64::new(0) });
        let seed = LAUNCHES.with(|launches| launches.fetch_add(1, Ordering::Relaxed));
        let now = Moment { uptime: Duration::ZERO, wall: SystemTime::UNIX_EPOCH + CHRISTMAS };
        let game = Game::open(Box::new(disk.clone()), seed, now);
        let mut player = Self { game, disk, now, view: Value::Null };
        player.send(json!({ "type": "start", "languages": ["en"], "utcOffsetMinutes": 0 }));
        player
    }

    /// As after a kill: only what is on the disk remains.
    pub fn relaunch(&mut self) -> &mut Self {
        let wall = self.now.wall;
        *self = Self::open(self.disk.copy());
        self.now.wall = wall;
        self
    }

    pub fn try_to(&mut self, intention: Value) -> Result<&mut Self, Rejection> {
        let view = self.game.handle(serde_json::from_value(intention).unwrap(), self.now)?;
        Ok(self.see(view))
    }

    pub fn send(&mut self, intention: Value) -> &mut Self {
        self.try_to(intention).unwrap()
    }

    pub fn see(&mut self, view: View) -> &mut Self {
        self.view = json!(view);
        self
    }

    /// Sends an intention that has no details.
    pub fn press(&mut self, kind: &str) -> &mut Self {
        self.send(plain(kind))
    }

    pub fn may(&self, what: &str) -> bool {
        self.play()["allowed"][what].as_bool().unwrap()
    }

    pub fn choose(&mut self, place: &str) -> &mut Self {
        self.send(json!({ "type": "choose", "place": place }))
    }

    /// Opens a screen, and waits for its searches.
    pub fn show(&mut self, screen: Value) -> &mut Self {
        self.send(json!({ "type": "open", "screen": screen })).work()
    }

    pub fn close(&mut self) -> &mut Self {
        self.send(json!({ "type": "open", "screen": { "name": "play" } }))
    }

    pub fn visit(&mut self, screen: Value) -> Value {
        let seen = self.show(screen).view["screen"].clone();
        self.close();
        seen
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(json!({ "type": "paste", "text": text }))
    }

    pub fn status(&self) -> &str {
        self.play()["status"]["text"].as_str().unwrap()
    }

    pub fn message(&self) -> &str {
        self.view["message"]["text"].as_str().unwrap_or_default()
    }

    pub fn configure(&mut self, key: &str, value: Value) -> &mut Self {
        let mut settings = self.view["settings"].clone();
        settings[key] = value;
        self.send(json!({ "type": "configure", "settings": settings }))
    }

    pub fn jump(&mut self, jump: &Value) -> &mut Self {
        self.send(json!({ "type": "jump", "from": jump["from"], "to": jump["to"] }))
    }

    /// Plays a line, and fails if any jump is refused.
    pub fn jumps(&mut self, line: &str) -> &mut Self {
        for chain in line.split(' ') {
            for holes in chain.split('-').collect::<Vec<_>>().windows(2) {
                self.jump(&json!({ "from": holes[0], "to": holes[1] }));
                assert!(self.play()["status"]["reason"].is_null(), "{holes:?} is refused");
            }
        }
        self
    }

    /// Plays and records a whole line in so many seconds, and starts again.
    pub fn round(&mut self, line: &str, seconds: u64) -> &mut Self {
        let (first, rest) = line.split_once(' ').unwrap();
        self.jumps(first).wait(seconds).jumps(rest);
        if self.may("finish") {
            self.press("finish");
        }
        self.press("restart")
    }

    pub fn wait(&mut self, seconds: u64) -> &mut Self {
        self.now.uptime += Duration::from_secs(seconds);
        self.now.wall += Duration::from_secs(seconds);
        self
    }

    pub fn work(&mut self) -> &mut Self {
        while let Some(job) = self.game.take_job() {
            let view = self.game.complete(job.run(), self.now);
            self.see(view);
        }
        self
    }

    pub fn hint(&mut self) -> &mut Self {
        self.press("hint").work()
    }

    pub fn follow_hints(&mut self) -> &mut Self {
        while self.may("jump") {
            let jump = self.hint().play()["hint"].clone();
            self.jump(&jump);
        }
        self
    }

    /// Takes the first legal jump until there is none.
    pub fn play_out(&mut self) -> &mut Self {
        while self.may("jump") {
            self.jump(&self.play()["jumps"][0].clone());
        }
        self
    }

    pub fn play(&self) -> &Value {
        &self.view["play"]
    }

    pub fn marbles(&self) -> usize {
        self.play()["picture"]["marbles"].as_array().unwrap().len()
    }

    pub fn seconds(&mut self) -> u64 {
        self.send(json!({ "type": "show" })).play()["millis"].as_u64().unwrap() / 1000
    }

    pub fn statistics(&mut self, category: &str) -> Value {
        self.visit(json!({ "name": "statistics", "category": category, "page": 0 }))
    }

    pub fn rounds(&mut self, category: &str) -> u64 {
        self.statistics(category)["figures"]["rounds"].as_u64().unwrap()
    }

    pub fn notice(&self) -> &str {
        self.view["notice"].as_str().unwrap_or_default()
    }

    pub fn export(&mut self, export: Export) -> String {
        self.game.export(export, self.now).unwrap().text
    }

    pub fn share_as(&mut self, name: &str) -> String {
        self.send(json!({ "type": "rename", "name": name })).export(Export::Results)
    }

    /// Returns what the player is told.
    pub fn import(&mut self, bytes: impl AsRef<[u8]>) -> String {
        let view = self.game.import(bytes.as_ref(), self.now);
        self.see(view).message().to_owned()
    }
}

pub fn plain(kind: &str) -> Value {
    json!({ "type": kind, "held": false })
}

/// One field of each item of a list.
pub fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}
