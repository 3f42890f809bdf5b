<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="18x18" count="10" pivot="9,9">
 <animation name="power" frames="0-1" fps="6" />
 <animation name="shield" frames="2-3" fps="6" />
 <animation name="bomb" frames="4-5" fps="6" />
 <animation name="life" frames="6-7" fps="6" />
 <animation name="star" frames="8-9" fps="7.5" />
</sheet>
