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
free-play = Free play
remove-question = Remove this puzzle of { $marbles } marbles from your collection, with its round? This cannot be undone.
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
chapter-1 = First steps
chapter-2 = Warming up
chapter-3 = Getting the knack
chapter-4 = Thinking ahead
chapter-5 = Halfway
chapter-6 = Harder choices
chapter-7 = Patience
chapter-8 = Tough ones
chapter-9 = For experts
chapter-10 = For masters
chapter-complete = “{ $title }” is complete, with { $won } of { $all } stars.
kept-page = Page { $number }
star-second = For a second star, end on the target.
star-third = For a third star, solve it in { $moves ->
    [one] one move
   *[other] { $moves } moves
}.
tile-stars-0 = Par { $moves }
tile-stars-1 = Next: end on the target
tile-stars-2 = Next: { $moves ->
    [one] one move
   *[other] { $moves } moves
}
tile-stars-3 = In par
best-marbles = Best: { $marbles } marbles

## The editor

draft-empty = Place at least two marbles.
draft-target = { $marbles } marbles. It can be solved.
draft-elsewhere = { $marbles } marbles. One can be left, but not on the target.
draft-lost = { $marbles } marbles. No way of playing leaves just one.
draft-unknown = { $marbles } marbles. The search reached its limit and cannot tell.
kept = Saved under Puzzles, in My puzzles.
discarded = The puzzle is removed.
too-many-kept = You can save up to { $limit } puzzles. Remove one first.
nothing-to-play = This puzzle has no jump to play.

## My board

copied-lost = { $marbles } marbles. You cannot end with just one, but you can see the best finish.
copied-unknown = { $marbles } marbles. You can see the best finish that we can find.
empty-hole-any = Any hole will do. From this one, the last marble can end in { $count ->
    [one] the ringed hole
   *[other] any of the { $count } ringed holes
}.
empty-hole-marked = The marked holes lead to one marble. From this one, it can end in { $count ->
    [one] the ringed hole
   *[other] any of the { $count } ringed holes
}.
last-holes = The last marble can end in { $count ->
    [one] the ringed hole
   *[other] any of the { $count } ringed holes
}.
empty-hole-impossible = From this hole, it is impossible to end with one marble. The marked holes all work.
empty-hole-unsolved = From this hole, we have found no way to end with one marble. The marked holes all work.
guide-jump = Jump { $number } of { $all }
guide-finished = Finished
guide-first = Jump { $way }, along the arrow. Take off the marble that you jump over.
guide-other-marble = Jump { $way }.
guide-same-marble = Same marble: jump { $way }.
guide-spoken = From { $from }, over { $over }, to { $to }.
guide-left = { $marbles ->
    [one] One marble is left.
   *[other] { $marbles } marbles are left, and none can jump.
}
guide-leaves-one = Leaves one marble
guide-leaves-target = Leaves one marble, on the target
guide-leaves-elsewhere = Leaves one marble, but not on the target
guide-leaves-fewest = Leaves { $marbles } marbles, the fewest possible
guide-leaves-found = Leaves { $marbles } marbles, the fewest that we found
way-up = up
way-down = down
way-left = left
way-right = right
way-up-left = up and to the left
way-up-right = up and to the right
way-down-left = down and to the left
way-down-right = down and to the right

## Codes and notation

code-of-puzzle = This code holds the puzzle, for someone else to paste.
code-of-round = This code holds the puzzle and { $jumps ->
    [one] your first jump
   *[other] your { $jumps } jumps
}.
paste-too-long = This text is too long (over { $kilobytes } kB). Paste only the part with the puzzle.
paste-nothing-found = No puzzle was found in this text. Paste the whole message, with its link or its code, which starts with MS2.
paste-mistyped = This code is mistyped or cut short. Check it, or ask for it again.
paste-newer = This code comes from a newer version. Update the app first.
paste-start-full = Starts with one empty hole ({ $hole }).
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
paste-unknown-notation = The game cannot read this drawing or this way of writing jumps. Write where each jump starts and where it lands, as in d2-d4 or 4-1.
paste-ambiguous = This text fits too many puzzles. Paste one at a time.
link-without-code = This link has no puzzle in it. A puzzle’s link ends with a code that starts with MS2.
