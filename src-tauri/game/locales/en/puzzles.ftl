## Daily puzzles and the collection

solved = Solved
tally = { $solved } of { $all } solved
original = No. { $number }
full-board = Full board { $number }
figure-cross = Cross
figure-plus = Plus
figure-fireplace = Fireplace
figure-pyramid = Pyramid
figure-arrow = Arrow
figure-diamond = Diamond
figure-mug = Mug
figure-fish = Fish
figure-house = House
figure-key = Key
figure-boat = Boat
figure-tree = Tree
figure-ring = Ring
figure-cat = Cat
figure-butterfly = Butterfly
figure-heart = Heart
figure-tick = Tick
figure-smile = Smile
figure-letter-t = Letter T
figure-dice = Dice
figure-hourglass = Hourglass
figure-note = Note
figure-goblet = Goblet
figure-umbrella = Umbrella
figure-flag = Flag
figure-anchor = Anchor
free-play = Free play
remove-question = Remove “{ $name }” and its round for good?
next-daily = Next puzzle within { $hours } h.
streak-start = Today’s puzzle starts a streak.
streak-keep = Solve today’s puzzle to keep your streak going.
streak-make-up = Solve yesterday’s puzzle by midnight to keep your streak.
streak-mark = { $days } days
solved-late = Too late for the streak.
daily-gentle = Gentle Monday
daily-shape = Shape Tuesday
daily-diagonals = Diagonal Wednesday
daily-star = Star Thursday
daily-picture = Picture Friday
daily-sweep = Sweep Saturday
daily-large = Big Sunday
tomorrow = Tomorrow
endless = Without end
endless-level = New shapes · level { $level }
chapter-jumps = Jumps
chapter-jumps-idea = Chain your jumps, and end on the target.
chapter-blocks = Blocks
chapter-blocks-idea = Clear three or six marbles at a time.
chapter-shapes = Shapes
chapter-shapes-idea = Empty the tight corners first.
chapter-bridges = Bridges
chapter-bridges-idea = A marble needs another to cross the bridge. Leave one, on the target.
chapter-stars = Stars
chapter-stars-idea = Here marbles jump six ways: along the rows and both slants.
chapter-diagonals = Diagonals
chapter-diagonals-idea = Here marbles jump diagonally too.
chapter-pictures = Pictures
chapter-pictures-idea = { aim-pattern }
chapter-sweeps = Sweeps
chapter-sweeps-idea = For three stars, end with one long chain.
chapter-complete = Chapter complete: { $won } of { $all } stars.
star-second = For a second star, end on the target.
star-third = For a third star: { fact-moves }.
tile-stars-1 = Next: the target
tile-stars-2 = Next: { fact-moves }
tile-stars-3 = In par
best-marbles = Best: { $marbles } marbles

## Setting up

draft-target = It can be won
draft-elsewhere = At best one marble, off the target
draft-lost = It cannot be won
draft-unknown = No solution found
draft-par = It can be won in { fact-moves }
draft-no-jump = No jump yet
draft-with-empty-hole = Winnable with one hole empty
draft-no-empty-hole = No win found with one hole empty
paint-holes = Slide to draw or erase holes.
paint-marbles = Tap to add or remove marbles.
paint-target = Tap where the last marble should end.
paint-pattern = Tap where the marbles should end.
kept = Saved in Puzzles.
nothing-to-play = This puzzle has no jump.

## My board

empty-hole-marked = Tap the hole that starts empty. The marked ones work.
empty-hole-ask = Tap the hole that starts empty.
empty-hole-not-centre = It works from any marked hole, but nobody can win with the centre empty.
why-impossible = Letter the holes A, B, C, in stripes. With the empty hole shown, the letters have { $a }, { $b } and { $c } marbles. Every jump takes one from two letters and gives one to the third, so the counts stay all even or all odd. One last marble would make them 1, 0 and 0, which is neither.
holes = { $count ->
    [one] { $count } hole
   *[other] { $count } holes
}
solution-jump = Jump { $way }.
solution-same-marble = Same marble: jump { $way }.
solution-wins = A win in { fact-moves }
solution-learn-about = Now learn it, in stages.
way-up = up
way-down = down
way-left = left
way-right = right
way-up-left = up and left
way-up-right = up and right
way-down-left = down and left
way-down-right = down and right

## Codes and notation

paste-too-long = This is over { $kilobytes } kB. Paste only the puzzle.
paste-nothing-found = No puzzle was found. Paste a whole message, or jumps like d2-d4 or 4-1.
paste-mistyped = This code is mistyped or cut short.
too-new = This comes from a newer version. Update the app.
paste-jumps = Jumps played: { $count }
paste-left-out = Not played: { $words }.
paste-unknown-notation = This notation cannot be read. Write jumps like d2-d4 or 4-1.
paste-ambiguous = This fits too many puzzles. Paste just one.
link-without-code = This link has no puzzle in it.
