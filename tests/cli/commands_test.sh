#!/usr/bin/env bash
# Uses the program as a person or a pipeline would. Usage: commands_test.sh PROGRAM
set -uo pipefail
program=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit 2
failures=0

# call ARGUMENT...: runs the program, and keeps `status`, `out` and `err`.
call() {
    "$program" "$@" >out.txt 2>err.txt
    status=$?
    out=$(<out.txt)
    err=$(<err.txt)
}

# expect BEHAVIOUR STATUS TEXT PATTERN: the last call ended so, and TEXT matches the glob.
expect() {
    # shellcheck disable=SC2053
    if [[ $status == "$2" && $3 == $4 ]]; then
        echo "ok - $1"
    else
        printf 'not ok - %s\nstatus %s\n%s\n%s\n' "$1" "$status" "$out" "$err"
        failures=$((failures + 1))
    fi
}

ticks_and_types() { sed -E 's/^\{"(tick":([0-9]+),"type":"([a-z_]+)|type":"(state)","tick":([0-9]+)).*/\2\5\3\4/' out.txt | xargs; }

echo '{"duration": 0.5, "inputs": [{"tick": 2, "type": "signal", "name": "go"}]}' >cue.json
echo '{}' >empty.json
printf '{\n  "seed": 1,\n}' >comma.json
echo '{"stickmen": [{"id": "bob", "position": [0, 0]}], "camera": {"follow": "bobb"}}' >typo.json

call run cue.json
expect "run prints events, then the state at the scene's duration" 0 "$(ticks_and_types)" "1start 2signal 30state"
call run empty.json
expect "run lasts ten seconds without a duration" 0 "$(ticks_and_types)" "1start 600state"
call run --seconds=0.1 - <cue.json
expect "run reads standard input, with flags in any place" 0 "$(ticks_and_types)" "1start 2signal 6state"
call run cue.json --ticks 2 --trace
expect "a trace has each tick's state once, after its events" 0 "$(ticks_and_types)" "0state 1start 1state 2signal 2state"

printf '\xef\xbb\xbfwait 0.1\r\nsignal “the end”\r\n' >good.txt
printf 'wait 1\nstage: singal x\n' >bad.txt
call run empty.json --script good.txt
expect "a script runs from the start" 0 "$out" '*"name":"the end"*'
call run empty.json --script bad.txt
expect "a bad script is placed in its own file, and nothing runs" 2 "$out$err" 'bad.txt:2:8: *"signal"?'

call check cue.json empty.json
expect "check is silent on sound scenes" 0 "$out$err" ""
call check comma.json missing.json typo.json cue.json
expect "check reports every bad scene" 2 "$err" 'comma.json:2:12: a trailing comma*
missing.json: No such file*
typo.json: camera.follow: no thing "bobb"; did you mean "bob"?'
echo '{"seed": "x", "script": ["wait 1", "wiat 1", "remove bob"]}' >three.json
call check three.json
expect "check reports every error in one" 2 "$err" 'three.json: seed: expected*
three.json: script: line 2, column 1: no command "wiat"*
three.json: script: line 3, column 8: no thing "bob"'
echo '{"stickmen": [{"id": "a", "position": [0, 0]}], "script": ["wait 1", "a: drop_prop"]}' >wrong.json
call rehearse wrong.json
expect "rehearse tells the story, then the notes" 1 "$out" '   1.0 s  a drops what it holds*Notes:
wrong.json: script?1?: at 1.0 s, a drops *pick_up_prop* ?action_failed?'
call render wrong.json -o wrong.png
expect "render warns of the same, and draws" 0 "$err$(head -c 4 wrong.png | tail -c 3)" 'wrong.json: script?1?: warning: at 1.0 s, a drops *PNG'
call rehearse cue.json --json
expect "a sound scene has no notes" 0 "$out" '{"beats":*"send signal go"}?,"notes":??}'
call rehearse three.json
expect "a bad scene is not rehearsed" 2 "$out$err" 'three.json: seed: *line 3*'
call check - < <(yes ' ')
expect "an endless input is refused" 2 "$err" '<stdin>: *16 MB'
call check $'red\e[31m.json'
expect "a file's name cannot drive the terminal" 2 "$err" 'red\\x1b\[31m.json: *'

mkdir -p suite/inner vacant
echo '{"expect": [{"event": {"type": "start"}}]}' | tee 'suite/b # SKIP.json' >suite/inner/c.json
echo '{"expect": [{"never": {"type": "start"}}]}' >suite/a.json
echo 'not a scene' >suite/notes.txt
call test suite
expect "test walks folders in order and prints TAP" 1 "$out" 'TAP version 13
not ok 1 - suite/a.json
# expected: {"never":{"type":"start"}}
#    found: 1 matching event *{"tick":1,"type":"start"}
ok 2 - suite/b \\# SKIP.json
ok 3 - suite/inner/c.json
1..3'
call test suite/inner
expect "test succeeds when all expectations hold" 0 "$out" '*ok 1 - suite/inner/c.json*1..1'
call test empty.json
expect "a scene with no expectations fails" 1 "$out" '*not ok 1 - empty.json*'
call test comma.json suite/a.json
expect "bad input outranks a failed expectation" 2 "$out" '*not ok 1 - comma.json*not ok 2*1..2'
call test vacant
expect "a folder with no scenes is an error" 2 "$err" '*vacant: no .json scenes*'

call describe
expect "describe prints the catalogue" 0 "$out" '{"version":1,*"name":"pick_up_prop"*"kinds":*}'
call --help
expect "help lists every command" 0 "$out" '*run SCENE*check SCENE*test PATH*render SCENE*describe*'
call render --help
expect "a command's help lists its flags" 0 "$out" '*--filmstrip*--view-width*'
call --version
expect "the version is printed" 0 "$out" 'stickstage [0-9]*.[0-9]*.[0-9]*'
call
expect "no arguments is an error that shows the usage" 2 "$err" '*Usage:*'
call rnu cue.json
expect "a wrong command gets the nearest" 2 "$err" '*did you mean "run"?'
call run cue.json --second 1
expect "a wrong flag gets the nearest" 2 "$err" '*did you mean "--seconds"?'
call run cue.json --ticks 1 --seconds 1
expect "two lengths are refused" 2 "$err" '*not both'
for number in -1 1.5 1,5 nan 1e99 ''; do
    call run cue.json --ticks "$number"
    expect "--ticks refuses '$number'" 2 "$out$err" 'stickstage: --ticks*whole number*'
done
call render cue.json
expect "render needs an output" 2 "$err" '*-o OUT.png'
call render cue.json -o out.png --filmstrip 0:1
expect "a filmstrip needs all three parts" 2 "$err" '*FROM:TO:FRAMES*'
call render cue.json -o out.png --overlays ik,bodys
expect "a wrong overlay gets the nearest" 2 "$err" '*did you mean "bodies"?'

if [[ -w /dev/full ]]; then
    for words in 'run cue.json' 'run cue.json --trace' 'test suite/inner' describe --help \
        'serve cue.json --port 0'; do
        read -ra arguments <<<"$words"
        err=$("$program" "${arguments[@]}" 2>&1 >/dev/full)
        status=$?
        expect "a full disk is an error for '$words'" 2 "$err" '*cannot write*No space*'
    done
fi

call render cue.json -o good.png --size 320x180
if [[ $err != *'cannot draw'* ]]; then
    mkdir pictures
    cp good.png pictures/old.png
    chmod 640 pictures/old.png
    ln -s old.png pictures/link.png
    for name in old link new; do
        # With files limited to a kilobyte, a write fails midway, as on a disk that fills.
        err=$(ulimit -f 1 && "$program" render cue.json -o "pictures/$name.png" 2>&1)
        status=$?
        expect "a picture that does not fit is an error: $name" 2 "$err" '*cannot write*too large'
        expect "and it leaves the files as they were" 2 \
            "$(cmp good.png pictures/old.png 2>&1 && echo pictures/*)" 'pictures/link.png pictures/old.png'
    done
    call render cue.json -o pictures/link.png --size 64x64
    expect "a picture replaces what a link names, and keeps its mode" 0 \
        "$(cmp -s good.png pictures/old.png || stat -c %A pictures/* | xargs)" 'l* -rw-r-----'
fi

"$program" run empty.json --trace --ticks 2000000000 2>err.txt | head -n 1 >/dev/null
status=${PIPESTATUS[0]}
expect "a closed pipe ends the run with an error" 2 "$(<err.txt)" '*cannot write*'

((failures == 0))
