<theme skin="skin.png" text="#efcf96" faint="#c4915a" trim="#9c6642" accent="#fff3a8"/>
