## Lessons

lesson-number = Lesson { $number } of { $all }
lesson-completed = Completed
lesson-first-jump = The first jump
lesson-first-jump-done = One marble, on the target. That is the whole game.
lesson-chains = Chains and moves
lesson-chains-done = Five jumps, and just one move.
lesson-stranding = Leave none behind
lesson-stranding-done = Fetch the far marbles first.
lesson-three = A block of three
lesson-three-done = Three gone, and the catalyst is home.
lesson-six = A block of six
lesson-six-done = Six gone, and nothing else has changed.
lesson-arm = Clearing an arm
lesson-arm-done = This clears three of the cross’s four arms.
lesson-ell = The L
lesson-ell-done = You now know every block of the cross.
lesson-triangle = The triangle
lesson-triangle-done = Thirteen jumps, worth learning by heart.
lesson-cross-guided = The cross, guided
lesson-cross-guided-done = Now try it without the arrows.
lesson-cross-alone = The cross, by blocks
lesson-cross-alone-done = You are ready for the Challenge.
step-first-jump = A marble jumps over its neighbour into the empty hole behind. Tap it and then the hole, or drag it along the arrow.
step-second-jump = The marble you jumped is taken. Now find the jump that ends on the ringed hole, the target.
step-chain = Jumps in a row by one marble count as a single move. Take all the others with the same marble.
step-stranding = A marble that no other can reach will stay for ever. Look at what each jump leaves behind, and finish on the target.
step-three-out = Three in a line are cleared by a helper, the catalyst: a marble at one end, with an empty hole across from it. Jump it over.
step-three-fill = Now the far marble of the block jumps into the gap.
step-three-back = The catalyst jumps back, and ends where it began.
step-six = Two lines of three go together. The catalyst is beside one end, with an empty hole on the far side. Follow the arrows.
step-arm = An arm is a six too, but has no room behind it. So the catalyst waits in front, beyond an empty hole. Follow the arrows.
step-ell = The L folds its foot into its leg. The catalyst crosses the leg first, and comes back last. Follow the arrows.
step-triangle-open = Here marbles jump along the slants too. Fill the top, then cross from the right.
step-triangle-right = Corners are the hardest to empty, so do it early. The right one first.
step-triangle-left = Make room along the bottom, and bring the left corner out.
step-triangle-gather = Gather the last marbles around the top.
step-triangle-sweep = The top marble sweeps round, and comes home.
step-cross-three = The cross is six blocks. First the outlined three: its catalyst is on the right, and goes out and back.
step-cross-three-again = Another three, lying flat. Its catalyst is just below its right end.
step-cross-right-arm = Now the right arm, a six. Begin along its top row; the catalyst waits beyond the empty hole.
step-cross-bottom-arm = The bottom arm goes the same way. Begin up its left side.
step-cross-left-arm = The left arm is the last six. Begin along its bottom row; the same catalyst serves again.
step-cross-ell = What is left is an L. Its catalyst crosses the leg first, and comes back last.
step-cross-last = One last jump, into the centre.
stray-other-marble = A fair jump, but by another marble, so it begins a second move. Go back, and stay with the first.
stray-chain-ends = From there, that marble cannot take all the others. Go back and try another way.
stray-stranded = Nearly! Now nothing can reach the marble in { $hole }. Go back, and keep it company.
stray-away-from-block = That jump is away from the outlined block. One block at a time: go back and clear it first.
stray-block-spoilt = Close! But now the block cannot be cleared with everything else left in place. Go back and try again.
stray-target-lost = After that jump, the last marble cannot reach the target. Go back and try another.
stray-off-the-path = A fair jump, but it leaves the solution that this lesson shows. Go back and follow the arrow.

## Reviews and solutions

review-start = The start
review-step = Jump { $number } of { $all }
review-before = Before jump { $number } of { $all }
review-spoken-step = { $title }: { $from } to { $to }
review-spoken-mistake = { $title }. You played { $played }, and { $better } was better
# $finish is a number of marbles, or the next message.
review-at-best = At best: { $finish }
review-best-found = Best found: { $finish }
review-off-target = one, off target
review-summary = { $count ->
    [one] One jump spoilt the finish: jump { $number }. Tap the dot on the graph to see it.
   *[other] { $count } jumps made the finish worse, above all jump { $number }. Tap a dot on the graph to see one.
}
review-flawless = Every jump was right.
review-hopeless = No jump was to blame: this start has no better finish.
review-unknown = The search reached its limit, and found no jump that would have done better.
review-last-holes = { $count ->
    [0] From this start, no way of jumping leaves just one marble.
   *[other] From this start, a last marble can never end on the target, only on a marked hole.
}
mistake-at-best = After your jump (dashed), at least { $marbles } marbles had to stay.
mistake-best-found = After your jump (dashed), the best way found leaves { $marbles } marbles.
mistake-lost-target = Your jump (dashed) put the target out of reach.
mistake-target-not-found = After your jump (dashed), no way to the target was found.
reason-no-jump = It left no jump to make.
reason-stranded = { $count ->
    [one] It cut the marked marble off for good.
   *[other] It cut the marked marbles off for good.
}
reason-landed-alone = It landed where no other marble could ever reach it.
better-keeps-target = The gold jump could still reach it.
better-leaves = The gold jump could still leave { $marbles ->
    [one] just one
   *[other] { $marbles }
}.
exercise-ask = You played the dashed jump. Play one that can still leave { $marbles ->
    [one] just one marble
   *[other] { $marbles } marbles
}.
exercise-ask-target = You played the dashed jump. Play one that can still end on the target.
exercise-right = Yes! From here you can still leave { $marbles ->
    [one] just one marble
   *[other] { $marbles } marbles
}.
exercise-right-target = Yes! From here you can still end on the target.
exercise-wrong = No: after that jump, more than { $marbles ->
    [one] one marble
   *[other] { $marbles } marbles
} would stay. Try another.
exercise-wrong-target = No: after that jump, the target is out of reach. Try another.
exercise-same = That is the jump you played. Try another.
exercise-unknown = The search cannot tell whether that jump works. Try another.
solution-fewest = A solution in { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}, the fewest possible.
solution-best-known = A solution in { $moves } moves, the best known.
solution-found = A solution in { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}. There may be shorter ones.
solution-elsewhere = No way to the target was found, but this leaves one marble.
solution-none = No solution was found.
