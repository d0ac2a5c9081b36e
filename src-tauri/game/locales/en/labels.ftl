## Names

app-name = Marble Solitaire
board-english = English cross
board-french = French board
board-triangle = Triangle
board-wiegleb = Wiegleb’s cross
board-diamond = Diamond
board-asymmetric = Uneven cross
board-square = Square
board-large-triangle = Large triangle
board-hexagon = Hexagon
board-drawn = Custom board
board-drawn-diagonal = Board with diagonals
board-star = Star
board-english-diagonal = Cross with diagonals
board-french-diagonal = French with diagonals
level-easy = Easy
level-standard = Standard
level-challenge = Challenge

## The play screen

undo = Undo
redo = Redo
hint = Hint
restart = Restart
new = New
new-puzzle = New puzzle
finish = Finish
pause = Pause
resume = Resume
hole-marble = marble
hole-empty = empty
hole-target = target
hole-pattern = pattern
hole-in-hand = in hand
hole-can-jump = can jump
hole-reachable = can land here
hole-candidate = could jump there
hole-hint-from = hint starts here
hole-hint-to = hint lands here
hand-picked-up = Now choose where it lands.
hand-put-down = Marble put down.
hand-cannot-jump = This marble cannot jump. Those with a small arrow can.
hand-which = Which marble should jump there?
hand-none = No marble can jump there.
helped = With help
counter-par = par
home = Home
todays-puzzle = Today’s puzzle
see-mistake = See why
share-result = Share

## Moving between screens

back = Back
cancel = Cancel
board = Board
level = Level

## Settings

settings = Settings
about = About
language = Language
automatic = Automatic
theme = Theme
theme-light = Light
theme-dark = Dark
look = Look
look-walnut = Walnut
look-pine = Pine
look-slate = Slate
look-colours = Many colours
setting-sound = Sound
setting-haptics = Haptics
setting-clock = Clock
setting-hole-names = Hole names
setting-steady = Large and steady
setting-steady-about = Large holes, high contrast, no counters or double taps.
setting-buttons-on-left = Left-handed in landscape

## Statistics

statistics = Statistics
stat-rounds = Rounds
stat-wins = Wins
stat-success = Success rate
stat-perfects = Perfects
stat-fewest-marbles = Fewest marbles
stat-fewest-moves = Fewest moves in a Perfect
stat-best-time = Best time
stat-run = Wins in a row
stat-longest-run = Most wins in a row
no-rounds = No rounds yet
trend = Progress
marbles-left = Marbles left
as-table = As a table
round = Round
ranking = Your ten best
history = History
with-help = with help
group = Family and friends
group-about = Rounds without help. Jumps are checked, times are not. A success rate needs all of someone’s results.
group-together = Everyone
group-ranking = Ten best
player = Player
you = You
reset = Erase these statistics
reset-confirm = Erase
stat-streak = Streak
stat-longest-streak = Longest streak
stat-stars = Stars
stat-puzzles-solved = Puzzles solved
stat-lessons = Lessons
puzzles-and-lessons = Puzzles and lessons

## Sharing and backup

friends = Friends
friends-about = Share a result: whoever replies appears here.
table-empty = No results today yet.
watch-jumps = Watch the jumps
answer = Reply
sign = Add your name
name-question = Your name, for friends
rename = Rename
send-all = Send all my results
share-about = Every round without help, won or lost, so that friends see your success rate.
copy-text = Copy as text
save-file = Save a file
open-file = Open a file
remove = Remove
backup = Backup
backup-about = Everything you have played, to keep or move.
restore-backup = Import a backup
spreadsheet = Spreadsheet
spreadsheet-about = One row a round, puzzles aside.
import-checking = Checking…
close = Close
erase-everything = Erase everything
erase-question = Erase all your results, rounds, puzzles, friends and settings for good?

## Help, lessons, the coach and reviews

help = Help
replay = Show again
watch-bergholt = Bergholt’s solution
try-lesson = Try it
lessons = Lessons
setting-coach = Coach
setting-coach-about = Rates your possible jumps. It counts as help.
hand-coached = Star: the best finish. Circle: the next best. ✕: worse. ?: unknown.
hole-outlook-target = keeps the target
hole-outlook-pattern = keeps the pattern
hole-outlook-elsewhere = can still win
hole-outlook-best = best finish found
hole-outlook-worse = it leaves more marbles
hole-outlook-lost = loses
hole-outlook-unknown = unknown
hole-marked = marked
hole-block = in the block
review = Review
solution = Solution
jump = Jump
step-back = Previous
step-on = Next
run-through = Watch
next-slip = Mistake
practise = Play from here
find-better = Find a better jump
show-better = Show answer
compare = Show me
your-jump = Your jump, at best
better-jump = A better jump
next-exercise = Next mistake

## Daily puzzles and the collection

daily = Daily puzzle
today = Today
yesterday = Yesterday
yesterday-about = It counts until midnight.
stat-days-solved = Days solved
earlier-month = Earlier month
earlier-page = Previous page
later-page = Next page
later-month = Later month
day-closed = to come
day-open = not started
day-begun = started
day-solved = solved in time
day-solved-late = solved later
tries-key = ×2: two tries
collection = Puzzles
shelf-originals = More puzzles
shelf-originals-about = From easy to very hard.
shelf-figures = Classics
shelf-figures-about = The traditional figures.
shelf-full-boards = Full boards
shelf-full-boards-about = Every solvable start and target.
shelf-kept = My puzzles
shelf-kept-about = Those you save or receive.
this-week = This week
chapter-done = complete
lesson = Lesson
stars-0 = no star
stars-1 = one star
stars-2 = two stars
stars-3 = three stars

## Drills, and My board

shelf-practice = Practice
shelf-practice-about = Solve two with no mistake or hint to go up a level.
my-board = My board
my-board-about = Solve or draw one
which-board = Choose your board
own-puzzles = Yours
hole-ending = possible target
show-solution = Show me how
show-best-finish = Best finish
choose-empty-hole = Choose the empty hole
make-winnable = Make it winnable
why = Why?
number-holes = Number the holes
hole-absent = no hole
solution-next = Next jump
solution-way-back = Back to where you were
learn-it = Learn it

## Setting up, sending and opening

editor = Draw a board
brush = Tool
brush-marbles = Marbles
brush-target = Target
brush-holes = Holes
brush-empty-hole = Empty hole
brush-pattern = Pattern
brush-full = Full board
brush-under-way = Game under way
more = More
mirror = Mirror
grow = Larger
lattice-square = Squares
lattice-triangular = Triangles
lattice-diagonal = Diagonals
fill = Fill
clear = Clear
play = Play
keep = Save
puzzle-name = Name (optional)
puzzle-name-or-replace = The same name replaces the saved puzzle. Another keeps both.
edit = Edit
send = Send
send-puzzle = The puzzle alone
send-jumps = With its jumps
open = Open
copy = Copy
paste-label = Paste a message, link, guide or backup
import-results = Paste a message
paste = Paste
paste-read = Show it
paste-understood = Found
paste-which = Which puzzle?

## The web app

retry = Try again
screen-failed = The download failed. Check your connection.
copy-by-hand = The browser would not copy this:
your-progress = Your progress
saves-safe = It is safe here.
saves-at-risk = This browser may erase it.
last-backup = Last backup asked for
never = Never
offline = Offline play
offline-ready = Ready
offline-downloading = Downloading…
offline-impossible = Unavailable
install = Install
install-prompt = Installing keeps your progress safe.
install-home-screen = Your progress is safer on the Home Screen.
install-in-app = This browser may lose your progress.
move-progress = Move it
steps-home-screen = Your progress is copied. In the toolbar, tap Share, then Add to Home Screen. Open the game there and tap “Bring my progress”, before you copy anything else.
steps-in-app = Your progress is copied. From this app’s menu, open the page in your usual browser. In Settings there, tap “Bring my progress”, before you copy anything else.
bring-about = Played somewhere else before?
carry-about = Is the game on your Home Screen?
carry-link = Play it there
carry-steps = The link is copied. In the Home Screen’s game, tap the house, the clipboard, then Paste.
bring-progress = Bring my progress

## Home

last-played = Last played
calendar = Calendar
next-look = Next look
boards = Boards
