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
hole-pattern = part of the pattern
hole-in-hand = in hand
hole-can-jump = can jump
hole-reachable = can land here
hole-candidate = could jump to the chosen hole
hole-hint-from = hint: jump from here
hole-hint-to = hint: land here
hand-picked-up = Now choose the hole where it lands.
hand-put-down = You put the marble down.
hand-cannot-jump = This marble cannot jump. Those with a small arrow can.
hand-which = Several marbles can jump there. Which one?
hand-none = No marble can jump into this hole.
helped = With help
your-solution = Your solution
counter-par = par
home = Home
todays-puzzle = Today’s puzzle
see-mistake = See why
share-result = Share

## Moving between screens

back = Back
dismiss = Dismiss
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
look-about = Stars earn more looks.
look-walnut = Walnut and glass
look-pine = Pine and pegs
look-slate = Slate and pebbles
look-colours = Many colours
setting-sound = Sound
setting-haptics = Haptics
setting-clock = Show the clock
setting-hole-names = Show hole names
setting-steady = Large and steady
setting-steady-about = The largest holes, high contrast and no counters. A repeated tap is ignored.
setting-buttons-on-left = Buttons on the left in landscape

## Statistics

statistics = Statistics
stat-rounds = Rounds
stat-wins = Wins
stat-success = Success rate
stat-perfects = Perfects
stat-fewest-marbles = Fewest marbles left
stat-fewest-moves = Fewest moves in a Perfect
stat-best-time = Best time
stat-run = Wins in a row
stat-longest-run = Most wins in a row
no-rounds = No rounds here yet
no-rounds-about = Play until no jump is left.
play-here = Play this board
trend = Success over time
marbles-left = Marbles left
as-table = Show as a table
round = Round
ranking = Your ten best
history = History
with-help = with help
newer = Newer
older = Older
group = Family and friends
group-about = Rounds without help. Jumps are checked, times are not. A success rate needs all of someone’s results.
group-together = Everyone
group-ranking = The group’s ten best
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

compare-with-friends = Compare with friends
friends = Friends
friends-about = Share a result. Whoever replies joins your table.
table-empty = No friend has sent today’s result yet.
watch-jumps = Watch the jumps
answer = Reply
sign = Add your name
name-question = Your name, as friends will see it
rename = Rename
rename-question = What do you call this friend?
send-all = Send all my results
share-about = Every round without help, won or lost, so that friends see your success rate.
copy-text = Copy as text
save-file = Save a file
open-file = Open a file
remove = Remove
backup = Backup
backup-about = Everything that you have played, to keep or to import elsewhere.
restore-backup = Import a backup
spreadsheet = Spreadsheet
spreadsheet-about = One row for each round on the boards and levels.
import-checking = Checking every jump…
close = Close
erase-everything = Erase everything
erase-about = Start afresh on this device.
erase-question = Erase all your results, rounds, stars, puzzles, friends and settings? This cannot be undone.

## Help, lessons, the coach and reviews

help = Help
replay = Show again
watch-bergholt = Watch Bergholt’s 18 moves
try-lesson = Try it
lessons = Lessons
setting-coach = Coach
setting-coach-about = Marks each jump of the marble that you pick up. It counts as help.
hand-coached = Star: the best finish. Circle: the next best. ✕: worse. ?: unknown.
hole-outlook-target = you could still end on the target
hole-outlook-pattern = you could still make the pattern
hole-outlook-elsewhere = you could still end with one marble
hole-outlook-best = it leads to the best finish found
hole-outlook-worse = it leaves more marbles
hole-outlook-lost = this jump loses
hole-outlook-unknown = the coach cannot tell
hole-marked = marked
hole-block = in the block
review = Review
solution = Solution
watch-solution = Follow it
jump = Jump
step-back = Previous
step-on = Next
run-through = Watch
next-slip = Mistake
practise = Play from here
find-better = Find the better jump
show-better = Show answer
compare = Show me
your-jump = Your jump, at best
better-jump = A better jump
next-exercise = Next mistake
close-exercise = Back to review

## Daily puzzles and the collection

daily = Daily puzzle
today = Today
yesterday = Yesterday
yesterday-about = It still counts for your streak until midnight.
stat-days-solved = Days solved
earlier-month = Earlier month
earlier-page = Previous page
later-page = Next page
later-month = Later month
day-closed = still to come
day-open = not started
day-begun = started
day-solved = solved in time
day-solved-late = solved later
tries-key = ×2: two tries
collection = Puzzles
shelf-originals = More puzzles
shelf-originals-about = From easy to very hard, on the classic boards.
shelf-figures = Classics
shelf-figures-about = The traditional figures of the English cross.
shelf-full-boards = Full boards
shelf-full-boards-about = A full board less one marble: every start and target that can be solved.
shelf-kept = My puzzles
shelf-kept-about = The puzzles that you save in My board.
this-week = This week
chapter-done = complete
lesson = Lesson
stars-0 = no star
stars-1 = one star
stars-2 = two stars
stars-3 = three stars

## Drills, and My board

shelf-practice = Practice
shelf-practice-about = Endless short drills, harder as you succeed.
drill-next = Next drill
drill-retry = Try again
my-board = My board
my-board-about = Solve it, or draw one
which-board = Which is your board?
own-puzzles = Yours
carry-on = Carry on where you left off
hole-ending = the last marble can end here
show-solution = Show me how
show-best-finish = Best finish
choose-empty-hole = Choose the empty hole
make-winnable = Make it winnable
why = Why?
number-holes = Number the holes
hole-absent = no hole
solution-previous = Previous
solution-next = Next jump
solution-restart = Back to the first jump
solution-way-back = Back to where you were
now-you-try = Now you try
learn-it = Learn it by heart

## Setting up, sending and opening

editor = Draw your own board
brush = What a tap puts on the board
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
lattice-square = Square grid
lattice-triangular = Triangles
lattice-diagonal = Diagonals
fill = Fill
clear = Clear
play = Play
keep = Save
puzzle-name = A name for this puzzle, if you like
puzzle-name-or-replace = Keep this name to replace the saved puzzle, or change it to keep both.
edit = Edit
send = Send
send-what = What do you want to send?
send-puzzle = The puzzle alone
send-jumps = The puzzle and its jumps
open = Open
copy = Copy
paste-label = Paste a message, a link or a guide
paste-about = A backup or a friend’s results work too.
import-results = Paste a friend’s message
paste = Paste
paste-read = Show it
paste-understood = Here is what was found
paste-which = Which puzzle do you mean?

## The web app

retry = Try again
screen-failed = That screen could not be downloaded. Check your connection.
copy-by-hand = This browser would not copy it. Here is the text:
your-progress = Your progress
saves-safe = It is safe here.
saves-at-risk = This browser may erase it without warning.
last-backup = Last backup asked for
never = Never
offline = Offline play
offline-ready = Ready
offline-downloading = Downloading…
offline-impossible = Not in this browser
install = Install
install-prompt = Install the game to keep your progress safe.
install-home-screen = Your progress is safer on the Home Screen.
install-in-app = This app’s browser may lose your progress.
move-progress = Move it
steps-home-screen = Your progress is copied. In the toolbar, tap Share, then Add to Home Screen. Open the game there and tap “Bring my progress”, before you copy anything else.
steps-in-app = Your progress is copied. From this app’s menu, open the page in your usual browser. In Settings there, tap “Bring my progress”, before you copy anything else.
bring-about = Played in the browser before?
carry-about = Is the game on your Home Screen?
carry-link = Play it there
carry-steps = The link is copied. Open the game from your Home Screen, tap the house, then the clipboard, then Paste.
bring-from-elsewhere = Copied your progress in another browser?
bring-progress = Bring my progress

## Home

to-continue = Continue
last-played = Last played
calendar = Calendar
next-look = Next look
boards = Boards
