=== dice ===
~ temp yours = throw()
~ temp hers = throw()
You throw {yours}, and Odile throws {hers}.
{
- yours > hers:
    ~ gold += 2
    The river is on your side tonight. # speaker: odile
- else:
    ~ gold--
    One for me. # speaker: odile # portrait: odile-glad.png
}
->->

=== function throw ===
~ return RANDOM(1, 6) + RANDOM(1, 6)
