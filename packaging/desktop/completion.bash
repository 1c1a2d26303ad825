# Bash completion for posteriorlab. Commands, options, examples and plots come from the program itself.
_posteriorlab() {
    local program=$1 word=$2 previous=$3 commands command= words=
    commands=$("$program" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p')
    if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands"; then
        command=${COMP_WORDS[1]}
    fi
    case $previous in
    --plot) words=$("$program" list plots | cut -d' ' -f1) ;;
    --set | --vary)
        words=$("$program" list settings | sed 's/ .*/=/')
        compopt -o nospace 2>/dev/null
        ;;
    --format) words="png svg pdf csv" ;;
    --lesson) words="slides handout" ;;
    --separator) words="comma semicolon tab bar spaces" ;;
    --decimal) words="point comma" ;;
    --header) words="yes no" ;;
    list) words="examples plots settings" ;;
    *)
        if [[ $word == -* ]]; then
            words=$("$program" $command --help | sed -n 's/^  \(-., \)\?\(--[a-z-]\+\).*/\2/p')
        else
            mapfile -t COMPREPLY < <(compgen -f -- "$word")
            ((COMP_CWORD > 1)) || words=$commands
            [[ $previous == -* || $command == inspect ]] || words+=" $("$program" list examples | cut -d' ' -f1)"
        fi
        ;;
    esac
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o filenames -F _posteriorlab posteriorlab
