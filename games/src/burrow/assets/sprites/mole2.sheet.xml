<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="20x20" count="8" pivot="10,13">
 <animation name="idle" frames="0-1" fps="2" />
 <animation name="walk" frames="2,3,4,0" fps="12" />
 <animation name="dig" frames="5-6" fps="15" />
 <animation name="down" frames="7" />
</sheet>
