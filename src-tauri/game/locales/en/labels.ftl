## Names

app-name = Marble Solitaire
board-english = English cross
board-french = French board
board-triangle = Triangle
level-easy = Easy
level-standard = Standard
level-challenge = Challenge
level-easy-about = A small puzzle
level-standard-about = A larger puzzle
level-challenge-about = The full board

## The play screen

stat-marbles = Marbles
stat-moves = Moves
stat-time = Time
undo = Undo
redo = Redo
hint = Hint
restart = Restart
play-again = Play again
new = New
new-puzzle = New puzzle
finish = Finish
pause = Pause
resume = Resume
actions = Actions
hole-marble = marble
hole-empty = empty
hole-target = target
hole-in-hand = in hand
hole-can-jump = can jump
hole-reachable = can land here
hole-candidate = could jump to the chosen hole
hole-hint-from = hint: jump from here
hole-hint-to = hint: land here
hand-picked-up = Now choose where it lands.
hand-put-down = The marble is put down.
hand-cannot-jump = This marble cannot jump just now.
hand-which = Several marbles can jump there. Which one?
hand-none = No marble can jump into this hole.

## Moving between screens

back = Back
dismiss = Dismiss
cancel = Cancel
boards = Boards and levels
board = Board
level = Level

## Settings

settings = Settings
language = Language
automatic = Automatic
theme = Theme
theme-light = Light
theme-dark = Dark
setting-sound = Sound
setting-haptics = Haptics
setting-clock = Show the clock
setting-hole-names = Show hole names

## Statistics

statistics = Statistics
stat-rounds = Rounds
stat-wins = Wins
stat-success = Success rate
stat-perfects = Perfects
stat-fewest-marbles = Fewest marbles
stat-fewest-moves = Fewest moves
stat-best-time = Best time
stat-run = Current run
stat-longest-run = Longest run
no-rounds = No rounds here yet
no-rounds-about = Play until no jump is left, and finish the round to see it here. One marble, anywhere, is a win.
play-here = Play this board
trend = Success over time
marbles-left = Marbles left
as-table = Show as a table
round = Round
ranking = Your ten best
ranking-empty = Finish with one marble and no hint to enter the ranking.
history = History
with-help = with help
newer = Newer
older = Older
group = Family and friends
group-about = Only rounds without hints. Every jump was checked, but times are taken on trust.
group-together = Everyone
group-ranking = The group’s ten best
player = Player
you = You
reset = Reset this board and level
reset-confirm = Erase

## Sharing and backup

transfer = Share and back up
share = Share your results
share-about = Send them to family or friends to compare. Rounds with a hint are left out.
your-name = Your name
copy-text = Copy as text
save-file = Save a file
import = Import
import-about = Someone’s results, or your own backup. Every jump is checked, but times are taken on trust.
import-text = Paste the text here
import-pasted = Import the text
open-file = Open a file
remove = Remove
backup = Backup
backup-about = Everything, to keep safe or to import on another device.
spreadsheet = Spreadsheet
spreadsheet-about = Your whole history as a CSV file.
