<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="32x32" count="23" pivot="16,28">
 <animation name="idle" frames="0,0,1,1,0,2,1,1" fps="5" />
 <animation name="run" frames="3-8" fps="12" />
 <animation name="jump" frames="9" />
 <animation name="fall" frames="10-11" fps="12" />
 <animation name="dash" frames="12-13" fps="20" />
 <animation name="attack" frames="14-17" fps="15" repeat="1" />
 <animation name="climb" frames="18-21" fps="8.57143" />
 <animation name="hurt" frames="22" />
</sheet>
