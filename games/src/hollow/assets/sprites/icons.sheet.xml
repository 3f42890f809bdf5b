<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="9x9" count="12" pivot="4,4">
 <animation name="heart" frames="0" />
 <animation name="heart_empty" frames="1" />
 <animation name="gem" frames="2" />
 <animation name="dash" frames="3" />
 <animation name="torch" frames="4" />
 <animation name="star" frames="5" />
 <animation name="up" frames="6" />
 <animation name="hero" frames="7" />
 <animation name="shrine" frames="8" />
 <animation name="door" frames="9" />
 <animation name="keeper" frames="10" />
 <animation name="unknown" frames="11" />
</sheet>
