<dialogue top="true" lines="2" width="260" sound="talk.sfx"/>
