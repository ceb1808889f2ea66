# shellcheck shell=bash
# Completes verdet and verdet-cli from their own --help, so it never falls behind them.
_verdet() {
    local typed=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command=("$1") word help words
    help=$(LANGUAGE=en "$1" --help 2>/dev/null)
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        _verdet_subcommands "$help" | grep -qxF -- "$word" || break
        command+=("$word")
        help=$(LANGUAGE=en "${command[@]}" --help 2>/dev/null)
    done

    if [[ $typed == -* ]]; then
        words=$(grep -oE -- '--[a-z][a-z-]*' <<<"$help" | sort -u)
    elif [[ $previous == -* ]]; then
        words=$(grep -E -- "^ +(-.,)?${previous}[ ,]" <<<"$help" | grep -oE '[a-z0-9_]+(\|[a-z0-9_]+)+' | tr '|' '\n')
    else
        words=$(_verdet_subcommands "$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}

_verdet_subcommands() {
    sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z-]*\).*/\1/p' <<<"$1"
}

complete -o default -F _verdet verdet verdet-cli
