<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-posteriorlab">
    <comment>Posterior Lab experiment</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.posteriorlab.PosteriorLab"/>
    <glob pattern="*.plab"/>
  </mime-type>
</mime-info>
