## Daily puzzles and the collection

solved = Solved
tally = { $solved } of { $all } solved
original = No. { $number }
full-board = Full board { $number }
figure-cross = The cross
figure-plus = The plus
figure-fireplace = The fireplace
figure-pyramid = The pyramid
figure-arrow = The arrow
figure-diamond = The diamond
figure-mug = The mug
figure-fish = The fish
figure-house = The house
figure-key = The key
figure-boat = The boat
figure-tree = The tree
figure-ring = The ring
figure-cat = The cat
figure-butterfly = The butterfly
figure-heart = The heart
figure-tick = The tick
figure-smile = The smile
figure-letter-t = The letter T
figure-dice = The dice
figure-hourglass = The hourglass
figure-note = The note
figure-goblet = The goblet
figure-umbrella = The umbrella
figure-flag = The flag
figure-anchor = The anchor
free-play = Free play
remove-question = Remove “{ $name }” from your puzzles, with its round? This cannot be undone.
next-daily = Next daily puzzle { $hours ->
    [one] within the hour
   *[other] in under { $hours } hours
}.
streak-start = Solve it today to start a streak.
streak-keep = Solve today’s puzzle to keep your streak going.
streak-make-up = Solve yesterday’s puzzle by midnight to keep your streak.
streak-mark = { $days } days
streak-again = Everyone misses a day. Today’s puzzle starts a new streak.
solved-late = Solved too late to add to the streak.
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
chapter-jumps-idea = Jump, chain your jumps, and end on the target.
chapter-blocks = Blocks
chapter-blocks-idea = Clear three or six marbles at a time, and leave the rest as it was.
chapter-shapes = Shapes
chapter-shapes-idea = Every shape has corners that are hard to leave: empty them first.
chapter-bridges = Bridges
chapter-bridges-idea = A marble needs another to cross the bridge. Leave one, on the target.
chapter-stars = Stars
chapter-stars-idea = Here marbles jump six ways: along the rows and both slants.
chapter-diagonals = Diagonals
chapter-diagonals-idea = Here marbles can jump diagonally too, along the cut lines.
chapter-pictures = Pictures
chapter-pictures-idea = End on the picture: one marble in each gold ring, and no others.
chapter-sweeps = Sweeps
chapter-sweeps-idea = For three stars, end with one marble jumping many in a row.
chapter-complete = “{ $title }” is complete, with { $won } of { $all } stars.
star-second = For a second star, end on the target.
star-third = For a third star, solve it in { $moves ->
    [one] one move
   *[other] { $moves } moves
}.
tile-stars-1 = Next: end on the target
tile-stars-2 = Next: { $moves ->
    [one] one move
   *[other] { $moves } moves
}
tile-stars-3 = In par
best-marbles = Best: { $marbles } marbles

## Setting up

draft-target = It can be won
draft-elsewhere = One marble can be left, off the target
draft-lost = It cannot be won
draft-unknown = No way to win was found
draft-par = It can be won, in { $moves ->
    [one] one move
   *[other] { $moves } moves
}
draft-no-jump = There is no jump yet
draft-with-empty-hole = It can be won, with one hole empty
draft-no-empty-hole = No win found with just one empty hole
paint-holes = Slide a finger to draw holes, or to rub them out.
paint-marbles = Tap or slide to add and remove marbles.
paint-target = Tap the hole where the last marble should end.
paint-pattern = Tap each hole that should end with a marble.
kept = Saved under Puzzles, in My puzzles.
discarded = The puzzle is removed.
too-many-kept = You can save up to { $limit } puzzles. Remove one first.
nothing-to-play = This puzzle has no jump to play.

## My board

empty-hole-any = Tap the hole that starts empty. Any will do.
empty-hole-marked = Tap the hole that starts empty. The marked ones work.
empty-hole-ask = Tap the hole that starts empty.
empty-hole-not-centre = It works from any marked hole, but nobody can win with the centre empty.
why-impossible = Letter the holes A, B, C, in stripes. With the empty hole shown, the letters have { $a }, { $b } and { $c } marbles. Every jump takes one from two letters and gives one to the third, so the counts stay all even or all odd. One last marble would make them 1, 0 and 0, which is neither.
holes = { $count ->
    [one] { $count } hole
   *[other] { $count } holes
}
solution-jump = Jump { $number } of { $all }
solution-first = Jump { $way }, along the arrow.
solution-other-marble = Jump { $way }.
solution-same-marble = Same marble: jump { $way }.
solution-holes = From { $from }, over { $over }, to { $to }.
solution-left = { $marbles ->
    [one] One marble left
   *[other] { $marbles } marbles left
}
solution-wins = It wins in { $jumps ->
    [one] one jump
   *[other] { $jumps } jumps
} ({ $moves ->
    [one] one move
   *[other] { $moves } moves
})
solution-learn-about = Learn it a few jumps at a time.
solution-leaves-elsewhere = Leaves one marble, but not on the target
solution-leaves-fewest = Leaves { $marbles } marbles, the fewest possible
solution-leaves-found = Leaves { $marbles } marbles, the fewest that we found
way-up = up
way-down = down
way-left = left
way-right = right
way-up-left = up and to the left
way-up-right = up and to the right
way-down-left = down and to the left
way-down-right = down and to the right

## Codes and notation

paste-too-long = This text is too long (over { $kilobytes } kB). Paste only the part with the puzzle.
paste-nothing-found = No puzzle was found in this text. Paste a whole message, or jumps written as in d2-d4 or 4-1.
paste-mistyped = This code is mistyped or cut short. Check it, or ask for it again.
paste-newer = This code comes from a newer version. Update the app first.
paste-start-full = Starts with one empty hole.
paste-start = Starts with { $count ->
    [one] { $count } marble
   *[other] { $count } marbles
}.
paste-no-jump = No jump played yet.
paste-jumps = { $count ->
    [one] { $count } jump played
   *[other] { $count } jumps played
}, { $left ->
    [one] { $left } marble left
   *[other] { $left } marbles left
}.
paste-left-out = Also in the text, but not played: { $words }.
paste-unknown-notation = This drawing or way of writing jumps cannot be read. Write each jump’s start and end, as in d2-d4 or 4-1.
paste-ambiguous = This text fits too many puzzles. Paste one at a time.
link-without-code = This link has no puzzle in it. A puzzle’s link ends with a code that starts with MS2.
