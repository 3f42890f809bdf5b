# theme: box.xml
INCLUDE dice.ink

// The game sets the first two.
VAR name = "stranger"
VAR gold = 0
VAR fare = 10
LIST pockets = (button), (feather), pebble

-> jetty

=== jetty ===
# cmd: pos unit=you x=1 y=3
# cmd: pos unit=odile x=10 y=3 face=left
# cmd: move unit=you x=8
{Evening, {name}.|You again, {name}?} The far bank is {fare} gold. # speaker: odile
- (offers)
+ {gold >= fare} [Pay {fare} gold]
    ~ gold -= fare
    -> crossing
+ {gold > 0} [Throw dice for it]
    -> dice ->
* {pockets} [Turn out your pockets]
    ~ temp gift = LIST_RANDOM(pockets)
    ~ pockets -= gift
    ~ fare = fare * 4 / 5
    A {gift}! I had one like it once. Call it {fare}. # speaker: odile # portrait: odile-glad.png
+ [Ask about the river]
    {~It was a road, before the rain.|It runs backwards on Sundays.|The eels own it. I only rent.} # speaker: odile
+ [Go home]
    # cmd: move unit=you x=-2
    You walk home with {gold} gold and dry feet.
    -> END
- -> offers

=== crossing ===
Sit low, and do not wave at anything that waves first. # speaker: odile # portrait: odile-glad.png
# cmd: move unit=you,odile byX=13 speed=5 wait=false
The jetty slides away into the mist.
~ gold += 6
-> END
