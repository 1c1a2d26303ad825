<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.posteriorlab.PosteriorLab</id>
  <name>Posterior Lab</name>
  <summary>Watch neural networks learn Bayesian posterior probabilities</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Posterior Lab teaches that the outputs of a classifier network estimate Bayesian posterior probabilities,
      as Richard and Lippmann showed in 1991. Drag the class likelihoods, and watch three kinds of network follow.
    </p>
    <p>It has thirty lessons for two lectures, reads your own labelled tables, and exports plots for slides and reports.</p>
  </description>
  <launchable type="desktop-id">org.posteriorlab.PosteriorLab.desktop</launchable>
  <provides>
    <binary>posteriorlab</binary>
    <mediatype>application/x-posteriorlab</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
