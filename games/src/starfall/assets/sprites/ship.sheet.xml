<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="32x36" count="15" pivot="16,16">
 <animation name="hard_left" frames="0-2" fps="20" />
 <animation name="left" frames="3-5" fps="20" />
 <animation name="fly" frames="6-8" fps="20" />
 <animation name="right" frames="9-11" fps="20" />
 <animation name="hard_right" frames="12-14" fps="20" />
</sheet>
