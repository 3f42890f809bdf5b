<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="32x40" count="8" pivot="16,35">
 <animation name="tree" frames="0" />
 <animation name="pine" frames="1" />
 <animation name="rock" frames="2" />
 <animation name="tent" frames="3" />
 <animation name="banner" frames="4-7" fps="6.66667" />
</sheet>
