# What `cmake --install` and `cpack` deliver.
include(GNUInstallDirs)
install(TARGETS posteriorlab BUNDLE DESTINATION .)
if(NOT UNIX OR APPLE)
    return()
endif()

set(id org.posteriorlab.PosteriorLab)
set(POSTERIORLAB_MAINTAINER "Posterior Lab maintainers <maintainers@posteriorlab.example.org>"
    CACHE STRING "Who answers for the Debian package. The default is a placeholder.")
set(share ${CMAKE_INSTALL_DATADIR})

# Debian's policy wants the manual page and the changelog compressed, with no time stamp.
string(TIMESTAMP build_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
foreach(name posteriorlab.1 changelog)
    configure_file(desktop/${name}.in ${name} @ONLY)
    execute_process(COMMAND gzip -9nfk ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
endforeach()

install(FILES desktop/${id}.desktop DESTINATION ${share}/applications)
install(FILES desktop/${id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES desktop/mime.xml DESTINATION ${share}/mime/packages RENAME ${id}.xml)
install(FILES ../resources/look/posteriorlab.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES desktop/completion.bash DESTINATION ${share}/bash-completion/completions RENAME posteriorlab)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/posteriorlab.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES desktop/copyright ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz ../README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
find_program(DPKG_QUERY dpkg-query)
if(DPKG_QUERY)
    install(CODE "execute_process(COMMAND \"${CMAKE_CURRENT_SOURCE_DIR}/notices\"
        \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DOCDIR}/licences\" COMMAND_ERROR_IS_FATAL ANY)")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT ${POSTERIORLAB_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "shows that neural network outputs estimate posterior probabilities")
set(CPACK_PACKAGE_DESCRIPTION "Posterior Lab trains classifier networks live against the true Bayesian
posteriors, after Richard and Lippmann (1991). It has lessons for two
lectures, reads labelled tables, and exports plots for slides and reports.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so no library's symbols lead to them.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-noto-cjk | fonts-wqy-microhei")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, qt6-svg-plugins | libqt6svg6 (<< 6.5), fonts-dejavu-core")
include(CPack)

add_custom_target(archive COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/archive ${PROJECT_BINARY_DIR} USES_TERMINAL VERBATIM)
