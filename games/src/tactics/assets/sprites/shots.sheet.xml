<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="14x14" count="7" pivot="7,7">
 <animation name="arrow" frames="0" />
 <animation name="bolt" frames="1-3" fps="20" />
 <animation name="curse" frames="4-6" fps="20" />
</sheet>
