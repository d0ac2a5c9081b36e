## Under the board

goal = Jump a marble over its neighbour into an empty hole. { $aim }
aim-anywhere = Leave one marble, anywhere.
aim-target = Leave one marble, in the gold ring.
aim-pattern = Leave marbles only in the gold rings.
marbles = { $count ->
    [one] { $count } marble
   *[other] { $count } marbles
}
counter-marbles = { $count ->
    [one] marble
   *[other] marbles
}
counter-moves = { $count ->
    [one] move
   *[other] moves
}
begun = { $aim } Undo brings back the last round.
brought-back = Your round is back.
paused = Paused
other-round-waits = Until you jump, Undo brings back the other round.
spoken-jumped = { $from } over { $over } to { $to }. Marbles left: { $marbles }.
spoken-undone = Undone: { $from } to { $to }. Marbles left: { $marbles }.
spoken-arrow = Jump from { $from } over { $over } to { $to }.

## Refusals

refusal-no-marble = That hole has no marble.
refusal-occupied = That hole is taken. A marble lands in an empty one.
refusal-diagonal = No diagonals here: jump along a row or a column.
refusal-not-in-line = Those holes are not in line.
refusal-gap = A marble cannot jump across a gap.
refusal-too-short = A marble cannot just slide. It must jump over another.
refusal-too-far = Too far: land right behind the neighbour.
refusal-two-marbles = Jump only one marble at a time.
refusal-nothing-to-jump = There is no marble to jump over.
refusal-round-over = The round was already over.

## Hints

searching = Searching…
hint-target = Follow the arrow. You can still win.
hint-elsewhere = The target is out of reach, but the arrow still leaves one marble.
hint-lost = You cannot win from here. The dotted way ends with { $marbles } marbles, the fewest possible.
hint-lost-found = You cannot win from here. The best way found leaves { $marbles } marbles.
hint-never = This puzzle cannot be won.
hint-never-found = This puzzle cannot be won. The arrow leaves { $marbles } marbles.
hint-stuck = You can no longer win.
hint-unknown = The search could not tell if you can still win.
hint-unknown-found = The search stopped before finding a win. The best way found leaves { $marbles } marbles.
hint-one-found = The search stopped before finding the target. The arrow leaves one marble.
rewind = { $jumps ->
    [one] Go back one jump
   *[other] Go back { $jumps } jumps
}
rewound = You played the dashed jump. Try another.

## Results

end-on-target = One marble, on the target.
end-off-target = One marble, but off the target.
end-one = Just one marble.
end-pattern = The pattern is made.
end-pattern-missed = Marbles outside the rings: { $count }.
end-stuck = No marble can jump.
grade-perfect = Perfect
grade-brilliant = Brilliant
grade-excellent = Excellent
grade-very-good = Very good
grade-good = Good
pattern-missed = Not the pattern
too-many = { $count ->
    [one] One marble
   *[other] { $count } marbles
} too many
won-with-help = { $grade }, with help
fact-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
fact-undone = Undos: { $count }
fact-hints = Hints: { $count }
fact-grade = Grade: { $grade }
fact-off-target = Off target
fact-recorded = Recorded
fact-tries = Tries: { $count }
record-time = Best time! It was { $before }.
record-moves = Fewest moves yet! It was { $before }.
record-marbles = Fewest marbles yet! It was { $before }.
record-run = A record: { $wins } wins in a row!
record-streak = { $days } days in a row!
record-look = { $stars } stars! Settings has a new look for you.
fact-moves-and-par = { $moves } (par { $par })
par-fewest = In par: no way is shorter.
par-matched = In par: no shorter way is known.
par-beaten = You beat par!
bergholts-feat = 18 moves: Bergholt’s unbeatable record!
next-named = Next: { $name }
next-puzzle = Next puzzle
next-lesson = Next lesson
next-chapter = Next chapter
yesterdays-puzzle = Yesterday’s puzzle
learn-to-play = Learn to play

## The chooser

progress-begun = Started
progress-left = { $count } marbles left
wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}

## Statistics

rounds = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
trend-caption = Success over your last { $rounds } rounds.
trend-caption-so-far = Success after each round.
reset-question = Erase this board and level’s { rounds } for good?

## Saves

notice-newer-version = Your saved games come from a newer version, so they are left as they are. Update the app: until then, what you play may not be saved.
notice-unreadable = Your saved games cannot be read, so they are left as they are. The game keeps trying. Until it succeeds, what you play may not be saved.
notice-disk-full = The game cannot save: the storage is full. Play on; it will save as soon as there is room.
notice-cannot-save = The game cannot save just now, and keeps trying.
notice-partly-lost = A damaged save was set aside. Something may be missing.
notice-recovered = A damaged save was replaced by its last good copy.
notice-no-backup = Your game is saved, but its second copy is not.
not-saved = Nothing was changed: the game cannot save. Check the storage.

## Exports and imports

file-results = marble-solitaire-results
file-backup = marble-solitaire-backup
file-history = marble-solitaire-history
file-saved = File saved.
search-failed = The search failed. Memory may be short.
file-downloading = If nothing downloads, use “Copy as text”.
file-not-read = That file cannot be read. If it is online, download it first.
file-not-saved = The file was not saved. Make room, or choose another folder.
not-copied = The clipboard refused. Try again.
bring-nothing = Your progress is not on the clipboard. Where you played before, tap “Move it” in Settings.
copied = Copied, ready to paste.
bad-name = Use at most { $limit } characters.
imported = Imported { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
} from { $name }.
restored = { $rounds ->
    [0] Backup imported.
    [one] Backup imported: { $rounds } new round.
   *[other] Backup imported: { $rounds } new rounds.
}
already-imported = You have all this already.
own-results = These are your own results. To move them, use a backup.
removed = Removed.
not-imported = Nothing was imported. { $cause }
import-too-large = The limit is { $megabytes } MB.
import-too-much = This holds more than anyone could play.
import-check-failed = The check failed. Close other apps, then try again.
import-not-an-export = This is neither results nor a backup as the game saves them, and is too long for a puzzle (over { $kilobytes } kB).
import-cut-short = The end is missing. Copy it again, whole.
import-altered = It was changed on the way, as mail programs do. Use “Save a file”, and send that as an attachment.
import-impossible = Round { $number } is impossible. { $cause }
fault-unfinished = A jump is still left.
fault-wrong-level = Its start does not fit its level.
fault-unknown-board = Unknown board: { $word }.
fault-unknown-hole = Unknown hole: { $word }.
fault-large-board = A board has at most { $holes } holes, in { $side } rows and { $side } columns.
fault-bad-drawing = The board’s rows are crooked or empty.
fault-not-a-jump = “{ $word }” is not a jump like d2-d4.
fault-refused = Jump { $number } ({ $jump }) is refused. { $reason }
remove-person-question = Remove { $name } and their results for good?
erased = Erased.
version = Version { $version }

## The spreadsheet

csv-date = Date
csv-grade = Grade
csv-moves = Moves
csv-seconds = Time (s)
csv-undone = Jumps undone
csv-hints = Hints
csv-start = Start
csv-jumps = Jumps
csv-yes = yes
csv-no = no

## Before an import

unnamed-friend = A friend
import-results-of = Results from { $name }
import-backup-of = Backup by { $name }
import-holds = Finished rounds: { $count }
import-new-friend = They are kept apart from your own.
import-whose = Whose backup is this?
import-adds = It adds:
import-adds-if-own = If it is yours, it adds:
import-adds-results = Results: { $count }
import-adds-rounds = Rounds in progress: { $count }
import-left-out = Rounds in progress left out, since this device has its own: { $count }
import-adds-solved = Solved puzzles and lessons: { $count }
import-adds-drills = Progress in Practice
import-adds-kept = Saved puzzles: { $count }
import-adds-friends = Friends: { $count }
import-adds-settings = Settings not changed here
import-confirm = Import
import-as-own = Import as mine
import-as-friend = Add as a friend’s

## The message for a friend

share-streak = 🔥 Streak: { $days }
share-code = Your turn! Paste this into the game:
share-link = Your turn:
shared = Passed to the share menu.
signed = Your next messages carry your name.
to-beat = To beat: { $name } · { $outcome }
link-breaks-rules = This result breaks the rules.
link-day-to-come = This result is from the future. Check your device’s date.
link-too-many-friends = The limit is { $limit } friends. Remove one.
paste-code-left-out = One code is left out. { $cause }
import-more = More results come next.
