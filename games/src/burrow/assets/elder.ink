# theme: dialogue.xml

// The game sets these before each talk, and keeps `amber` and `gifted` after it.
VAR amber = 0
VAR trips = 0
VAR deepest = 0
VAR wins = 0
VAR gifted = false

{
- wins > 0:
    The walls are quiet since you beat her. But there is always another egg. # speaker: tansy
- trips == 0:
    Hear that [wave]scratching[/wave]? A queen has nested five caves under my bed. # speaker: tansy
- else:
    You got as far as cave {deepest}, and I dragged you home by the tail. # speaker: tansy
}

- (questions)
* [How do I get down?]
    Each shaft is choked with bugs. Squash enough of them, and it opens. # speaker: tansy
    You are a mole. If a wall is in your way, walk into it. # speaker: tansy
* [What is amber for?]
    The snail takes it for her wares. What you do not spend comes home with you. # speaker: tansy
    {amber > 0: You have {amber}. Take it to the workbench.|Then the workbench makes you stronger for good.} # speaker: tansy
* {not gifted} [Can you spare any amber?]
    ~ amber += 15
    ~ gifted = true
    Fifteen, and do not ask again. # speaker: tansy
+ [Goodbye.]
    Mind your whiskers. # speaker: tansy
    -> END
- -> questions
