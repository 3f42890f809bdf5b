<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="12x12" count="9" pivot="6,6">
 <animation name="pink" frames="0-1" fps="15" />
 <animation name="orange" frames="2-3" fps="15" />
 <animation name="green" frames="4-5" fps="15" />
 <animation name="big" frames="6-7" fps="15" />
 <animation name="needle" frames="8" />
</sheet>
