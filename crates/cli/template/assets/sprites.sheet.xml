<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="16x16" count="12" pivot="8,8">
 <animation name="idle" frames="0-1" fps="2" />
 <animation name="run" frames="2,0,3,0" fps="12" />
 <animation name="jump" frames="4" />
 <animation name="slime" frames="5-6" fps="4" />
 <animation name="star" frames="7-8" fps="3" />
 <animation name="flag" frames="9-10" fps="4" />
 <animation name="spring" frames="11" />
</sheet>
