<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="9x9" count="6" pivot="4,4">
 <animation name="heart" frames="0" />
 <animation name="heart_empty" frames="1" />
 <animation name="power" frames="2" />
 <animation name="shield" frames="3" />
 <animation name="bomb" frames="4" />
 <animation name="star" frames="5" />
</sheet>
