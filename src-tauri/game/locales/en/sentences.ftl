## Under the board

goal-target = Tap a marble and jump it over a neighbour into an empty hole. Leave just one, on the ringed target.
goal-anywhere = Tap a marble, then jump it over a neighbour into an empty hole. Leave just one, anywhere.
goal-pattern = Jump marbles over their neighbours until they make the pattern: one in each gold ring, and no others.
aim-anywhere = Leave one marble, anywhere.
aim-target = Leave one marble, on the target.
aim-pattern = Leave one marble in each gold ring.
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
begun = { $aim } Undo brings back the round you left.
brought-back = Here is the round you left.
paused = Paused.
other-round-waits = Undo brings back the other round, until your next jump.
spoken-jumped = You jumped from { $from } over { $over } to { $to }. Marbles left: { $marbles }.
spoken-undone = You took back the jump from { $from } over { $over } to { $to }. Marbles left: { $marbles }.
spoken-arrow = Jump from { $from } over { $over } to { $to }.

## Refusals

refusal-no-marble = There is no marble in that hole.
refusal-occupied = That hole is taken. A marble lands in an empty one.
refusal-diagonal = No diagonals here: jump along a row or a column.
refusal-not-in-line = Those holes are not in the same row or column.
refusal-not-in-line-triangular = Those holes are not in line: follow a row or a slant.
refusal-not-in-line-diagonal = Those holes are not in line: follow a row, a column or a diagonal.
refusal-not-in-line-gap = A marble cannot jump across a place that has no hole.
refusal-too-short = A marble cannot just slide. It must jump over another.
refusal-too-far = Too far: land right behind the marble you jump.
refusal-too-far-two-marbles = Only one marble can be jumped at a time.
refusal-nothing-to-jump = There is no marble in between to jump over.
refusal-round-over = The round was over, since no more marbles were left than the pattern has.

## Hints

searching = Looking for a way…
hint-target = Follow the arrow. You can still win.
hint-elsewhere = The target is out of reach, but the arrow still leaves one marble.
hint-lost = You cannot win from here. The dotted way ends with { $marbles } marbles, the fewest possible.
hint-lost-found = You cannot win from here. The best way found leaves { $marbles } marbles.
hint-never = This puzzle could never end with one marble.
hint-never-found = This puzzle could never end with one marble. The arrow leaves { $marbles } marbles.
hint-stuck = You can no longer end with one marble.
hint-go-back = Earlier in this round you could still win.
hint-pattern-lost = You can no longer make the pattern.
pattern-never = The pattern cannot be made from this start.
hint-unknown = The search could not tell if you can still win.
hint-unknown-found = The search stopped before finding a win. The best way found leaves { $marbles } marbles.
hint-one-found = The search stopped before finding the target. The arrow leaves one marble.
rewind = { $jumps ->
    [one] Go back one jump
   *[other] Go back { $jumps } jumps
}
rewound = You played the dashed jump here. Try another.

## Results

end-on-target = One marble left, on the target.
end-off-target = One marble left, but not on the target.
end-one = Just one marble left.
end-pattern = The marbles make the pattern.
end-pattern-missed = { $count ->
    [one] One marble is outside the rings.
   *[other] { $count } marbles are outside the rings.
}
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
fact-undone = { $count ->
    [0] no undos
    [one] { $count } undo
   *[other] { $count } undos
}
fact-hints = { $count ->
    [0] no hints
    [one] { $count } hint
   *[other] { $count } hints
}
fact-helped = with help
fact-grade = Grade: { $grade }
fact-off-target = Off the target
fact-recorded = recorded
fact-tries = { $count ->
    [one] { $count } try
   *[other] { $count } tries
}
record-time = Best time! It was { $before }.
record-moves = Fewest moves yet! Your best was { $before }.
record-marbles = Fewest marbles yet! Your best was { $before }.
record-run = { $wins } wins in a row! Your best was { $before }.
record-streak = { $days } days in a row!
record-look = { $stars } stars! A new look is waiting in Settings.
fact-moves-and-par = { $moves } (par { $par })
par-fewest = In par: it cannot be done in fewer moves.
par-matched = In par: the game knows no shorter way.
par-beaten = You beat par! The game knew no way this short.
bergholts-feat = The cross in 18 moves! That is Bergholt’s record, and no one can beat it.
next-named = Next: { $name }
next-try-again = Try again
next-puzzle = Next puzzle
next-lesson = Next lesson
next-chapter = Next chapter
yesterdays-puzzle = Yesterday’s puzzle
learn-to-play = Learn to play

## The chooser

progress-paused = Paused
progress-begun = Started
wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}

## Statistics

rounds = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
trend-caption = Your success rate over the last { $rounds } rounds.
trend-caption-so-far = Your success rate up to each round.
reset-question = { $rounds ->
    [one] Erase the one round recorded for this board and level?
   *[other] Erase the { $rounds } rounds recorded for this board and level?
} This cannot be undone.
reset-done = These statistics are erased.

## Saves

notice-newer-version = Your saved games come from a newer version, so they are left as they are. Update the app: until then, what you play may not be saved.
notice-unreadable = Your saved games cannot be read, so they are left as they are. The game keeps trying. Until it succeeds, what you play may not be saved.
notice-disk-full = The game cannot save: the storage is full. Play on; it will save as soon as there is room.
notice-cannot-save = The game cannot save just now. Play on; it will save as soon as it can.
notice-partly-lost = A damaged save file was set aside. All that could be read is kept, but something may be missing.
notice-recovered = A damaged save file was set aside, and the last good copy is in use.
notice-no-backup = Your game is saved, but its second copy cannot be written.
not-saved = Nothing was changed, because the game cannot save just now. Check that the device has room.

## Exports and imports

file-results = marble-solitaire-results
file-backup = marble-solitaire-backup
file-history = marble-solitaire-history
file-saved = The file is saved.
search-failed = The search could not finish. The device may be short of memory.
file-downloading = If the file does not download, use “Copy as text”.
file-not-read = That file could not be read. If it is in the cloud, download it first.
file-not-saved = The file could not be saved there. Check that there is room, or choose another folder.
not-copied = The clipboard refused the text. Try again.
bring-nothing = Your progress is not on the clipboard. In the browser where you played, open Settings and tap “Move it”, then try again.
copied = Copied, and ready to paste.
bad-name = Enter a name of 1 to { $limit } characters.
imported = Imported { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
} from { $name }.
already-imported = You already have all these results from { $name }.
own-results = These are your own results. To move them to another device, use a backup.
restored = { $rounds ->
    [0] Backup imported.
    [one] Backup imported: { $rounds } new round.
   *[other] Backup imported: { $rounds } new rounds.
}
removed = { $name } is removed.
import-too-large = Nothing was imported: the limit is { $megabytes } MB.
import-too-much = Nothing was imported: this holds far more than anyone could have played.
import-check-failed = Nothing was imported: the check could not be finished. Close other apps, then try again.
import-not-an-export = This is neither results nor a backup as the game saves them, and is too long for a puzzle (over { $kilobytes } kB).
import-newer = Nothing was imported: this comes from a newer version. Update the app first.
import-cut-short = Nothing was imported: the end is missing. Copy or send it again, whole.
import-altered = Nothing was imported: it was changed on the way, as mail programs do. Use “Save a file”, and send that as an attachment.
import-impossible = Nothing was imported: round { $number } is impossible. { $cause }
fault-unfinished = It ends while a jump is still left.
fault-wrong-level = Its starting position does not belong to its level.
fault-unknown-board = “{ $word }” is not a board of this game.
fault-unknown-hole = “{ $word }” is not a hole of this board.
fault-large-board = A board has at most { $holes } holes, in { $side } rows and { $side } columns.
fault-bad-drawing = The rows of this board do not line up, or have no hole.
fault-not-a-jump = “{ $word }” is not a jump. Write two holes, as in d2-d4.
fault-refused = Jump { $number } ({ $jump }) is refused. { $reason }
remove-person-question = Remove { $name } and { $rounds ->
    [one] their round
   *[other] their { $rounds } rounds
} from your group? This cannot be undone.
erased = Everything is erased. The game is as new.
version = Version { $version }

## The spreadsheet

csv-player = Player
csv-date = Date
csv-board = Board
csv-level = Level
csv-marbles = Marbles left
csv-grade = Grade
csv-moves = Moves
csv-seconds = Time (s)
csv-undone = Jumps undone
csv-hints = Hints
csv-hinted = With help
csv-start = Start
csv-jumps = Jumps
csv-yes = yes
csv-no = no

## Before an import

unnamed-friend = A friend
import-results-of = Results from { $name }
import-backup-of = Backup made by { $name }
import-backup-unnamed = Backup
import-holds = { $count ->
    [0] No finished round
    [one] One finished round
   *[other] { $count } finished rounds
}.
import-new-friend = You will see them beside your own in the statistics. Your results do not change.
import-adds-to = { $count ->
    [0] No new round
    [one] One new round
   *[other] { $count } new rounds
} for { $name }. Your results do not change.
import-whose = Is this backup yours? A friend’s results are kept apart from your own.
import-brings = It adds:
import-brings-if-own = If it is yours, it adds:
import-adds-results = { $count ->
    [one] One result
   *[other] { $count } results
} in your statistics.
import-adds-rounds = { $count ->
    [one] One round
   *[other] { $count } rounds
} in progress.
import-left-out = { $count ->
    [one] One round in progress is left out, because you are playing that board here.
   *[other] { $count } rounds in progress are left out, because you are playing those boards here.
} The rounds on this device stay as they are.
import-adds-solved = { $count ->
    [one] One puzzle or lesson
   *[other] { $count } puzzles and lessons
} solved.
import-adds-drills = Your progress in Practice.
import-adds-kept = { $count ->
    [one] One puzzle
   *[other] { $count } puzzles
} that you kept.
import-adds-friends = The results of { $count ->
    [one] one friend
   *[other] { $count } friends
}.
import-adds-settings = Your settings, except those that you changed here.
import-adds-nothing = This device already has all its rounds and results.
import-confirm = Import
import-as-own = It is mine: import it
import-as-friend = It is a friend’s: add their results
import-as-known-friend = Add to the results of { $name }

## The message for a friend

share-streak = 🔥 { $days ->
    [one] { $days } day
   *[other] { $days } days in a row
}
share-code = Your turn! Paste this message into the game:
share-link = Your turn:
shared = Your message was passed to the share menu.
signed = What you send from now on has your name.
to-beat = To beat: { $name } · { $outcome }
link-breaks-rules = This result breaks the rules of the game, so it was not kept.
link-day-to-come = This result is for a day that has not come. Check your device’s date.
link-too-many-friends = You can have up to { $limit } friends. Remove one first.
paste-code-left-out = One code is left out. { $cause }
import-more = This text holds more results. They come next.
