Feature: A result that nobody can dispute
  The outcome follows from the seed and the names alone, by a formula that anyone can apply without dari.

  @D-06 @house
  Rule: A name's ticket is the SHA-256 of the seed and the name, and the lowest tickets get the first results
    시드와 줄바꿈과 이름을 이은 문자열의 SHA-256 값이 각자의 추첨 번호이고, 번호가 작은 사람부터 결과를 받는다.

    Scenario Outline: The order of the list does not matter: <names>
      Given that sha256sum gives these tickets for the seed "friday":
        """
        1cd2ed8ccc741b3efe89ef8173dc43dccf94654eb21a9e6415945293af71b94f 지은
        2389c9f43f6335ea8daba3a585a52d4bf5a9a6581290306c14dd926212b23718 민수
        560c7beab40f4f5c96095d647e835a7334540fc0cdb0d4a2a916f9db1444caf8 영희
        f7433f96b82a78e3551198597fc9b6093c6b393c9201c575fe76d970bd0b583b 철수
        """
      When the player runs "dari draw <names> --seed friday --prize 금 --prize 은 --format list"
      Then the results are "지은 : 금, 민수 : 은, 영희 : 꽝, 철수 : 꽝"

      Examples:
        | names               |
        | 철수 영희 민수 지은 |
        | 민수 철수 지은 영희 |

  @D-07 @house
  Rule: Every draw reports its seed, the number of names, and the first and last name
    추첨할 때마다 시드와 인원, 첫 이름과 끝 이름을 알려 주고, 시드를 주지 않으면 128비트로 새로 만든다.

    Scenario: A fresh seed repeats its draw
      Given the player has run "dari draw a b c d e f g h"
      When the player runs it again with the seed that it told, of 32 hexadecimal digits
      Then the two outputs are the same

    Scenario: No two fresh seeds are alike
      Given the player has run "dari draw a b"
      When the player runs "dari draw a b"
      Then the two outputs are different

    Scenario Outline: With the format <format>, they are printed on standard error
      When the player runs "dari draw 철수 영희 민수 --seed friday --format <format>"
      Then standard error has "참가자 3명 (처음: 철수, 마지막: 민수)"
      And standard error has "시드: friday"

      Examples:
        | format |
        | list   |
        | csv    |
        | json   |

    Scenario: The draw fails if a fresh seed cannot be printed
      When the player runs "dari draw 철수 영희 --format list" with nowhere to write errors
      Then the exit status is 1
      And the output is exactly ""

  @D-21 @house
  Rule: --preview shows the names as read and the list's fingerprint, and draws nothing
    --preview는 읽은 이름과 의심스러운 줄, 순서와 상관없는 명단 지문만 보여 주고 뽑지는 않는다.

    Scenario: The host checks the list before the draw
      Given a file "list.txt" with "이름\n철수\n영희\n민수\n이상 3명\n"
      When the player runs "dari draw --file list.txt --without 민수 --prize 커피 --preview"
      Then standard error has "5번째 줄 '이상 3명'"
      And the output is:
        """
        철수
        영희
        이상 3명

        참가자 3명 (처음: 철수, 마지막: 이상 3명) - 명단 4명 중 1명 제외
        명단 지문: d7e88cf6e979d70e9194fda105f768330305c333e0e4055438a6d1e898dec6d3
        """

    Scenario Outline: The fingerprint is what sort and sha256sum give: <names>
      When the player runs "dari draw <names> --preview"
      Then the output has "명단 지문: 03984595f50638e4ebbe23ec7ac2671955d94eb548d28593bc8e5398f1bad147"

      Examples:
        | names     |
        | 철수 영희 |
        | 영희 철수 |

  @D-10 @house
  Rule: --format json writes a record from which the draw can be replayed
    --format json은 추첨을 그대로 다시 해 보는 데 필요한 것을 모두 담은 기록이다.

    Scenario: The record of a draw for coffee
      When the player runs "dari draw 철수 영희 민수 --without 민수 --prize 커피 --seed friday --format json"
      Then the output is:
        """
        {
          "version": 1,
          "seed": "friday",
          "left_out": 1,
          "names": [
            "철수",
            "영희"
          ],
          "results": [
            {"text": "커피", "count": 1},
            {"text": "꽝", "count": 1}
          ],
          "assignments": [
            {"name": "영희", "result": "커피"},
            {"name": "철수", "result": "꽝"}
          ]
        }
        """

    Scenario: A replay never translates a result
      Given the player has run "dari draw 철수 영희 --teams 2 --seed friday --output teams.json"
      When the player runs "dari replay teams.json --lang en --format list"
      Then the results are "영희 : 1팀, 철수 : 2팀"

  @D-11 @house
  Rule: A replay repeats the draw, and reports where a record differs
    dari replay는 기록대로 다시 뽑아 같은 사다리를 보여 주고, 기록이 고쳐졌으면 어디가 다른지 알려 준다.

    Scenario Outline: The same draw again, as <format>
      Given the player has run "dari draw 철수 영희 민수 지은 --without 지은 --seed friday --output draw.json --format <format>"
      When the player runs "dari replay draw.json --format <format>"
      Then the two outputs are the same

      Examples:
        | format |
        | text   |
        | list   |
        | groups |
        | csv    |
        | json   |
        | html   |

    Scenario: A good replay says so, with the list's fingerprint
      Given the player has run "dari draw 철수 영희 --output draw.json"
      When the player runs "dari replay draw.json --lang en"
      Then standard error has "Checked: drawing again from this seed and list gives the same result."
      And standard error has "List fingerprint: 03984595f50638e4ebbe23ec7ac2671955d94eb548d28593bc8e5398f1bad147"

    Scenario Outline: A record in which <what>
      Given the player has run "dari draw 철수 영희 --prize 커피 --seed friday --output draw.json"
      And someone changes '<from>' to '<to>' in "draw.json"
      When the player runs "dari replay draw.json"
      Then the command is refused, naming "<cause>"

      Examples:
        | what                   | from           | to             | cause                                   |
        | the winner was changed | "name": "영희" | "name": "철수" | 1번째 결과가 기록과 다릅니다. (기록: '철수' : '커피' |
        | the version is later   | "version": 1   | "version": 2   | 버전 2                                  |
        | the seed is gone       | "seed"         | "sead"         | 'seed' 항목: 빠져 있습니다              |
        | a name was added       | "names": [     | "names": ["민수", | 명단에는 있는데 결과에는 없는 이름입니다: '민수' |
        | a key stands twice     | "result": "커피" | "name": "철수", "result": "커피" | 1번째: 'name' 항목: 두 번 나와서 |
        | a key is in capitals   | "result": "커피" | "result": "커피", "Name": "철수" | 1번째: 'Name' 항목: 대소문자가 달라서 |
        | a later shape leads    | "version": 1   | "seed": {}, "version": 3 | 버전 3                        |
        | a comma is missing     | "friday",      | "friday"       | JSON 문법이 깨져                        |
        | a name is in CP949     | 철수           | \xc3\xb6\xbc\xf6 | 인코딩이 UTF-8이 아니거나             |

  @D-22 @house
  Rule: A participant can replay the page, and the replay fails if anything that the page shows was changed
    받은 페이지도 dari replay로 확인할 수 있고, 페이지에 보이는 이름이나 결과가 바뀌었으면 확인에 실패한다.

    Background:
      Given the player has run "dari draw 철수 영희 --prize 커피 --seed friday --output draw.html --format html"

    Scenario: The page explains how to check it
      Then the page's text has "560c7beab40f4f5c96095d647e835a7334540fc0cdb0d4a2a916f9db1444caf8 영희"
      And the page's text has "명단 지문: 03984595f50638e4ebbe23ec7ac2671955d94eb548d28593bc8e5398f1bad147"
      And the page's text has "dari replay"
      And the page's text has "한 번만 뽑았다는 증명은 아니"

    Scenario: The page as it was sent
      When the player runs "dari replay draw.html --format list"
      Then the results are "영희 : 커피, 철수 : 꽝"
      And standard error has "확인했습니다"

    Scenario Outline: A page in which <what>
      Given someone changes '<from>' to '<to>' in "draw.html"
      When the player runs "dari replay draw.html"
      Then the command is refused, naming "<cause>"

      Examples:
        | what                      | from         | to                           | cause                                                  |
        | the list has a new winner | 영희\t: 커피 | 철수\t: 커피                 | (페이지: '철수 : 커피', 다시 뽑은 결과: '영희 : 커피') |
        | a button has another name | >철수<       | >민수<                       | (페이지: '민수', 다시 뽑은 결과: '철수')               |
        | a style adds a word       | </style>     | b::after{content:1}</style>  | 다시 뽑은 결과와 다릅니다                              |
        | a rung was added          | "rungs" d="  | "rungs" d="M1 9h2            | 만든 뒤에 바뀐 페이지                                  |
        | the version is later      | dari-page-4  | dari-page-5                  | 버전 5                                                 |

    Scenario: A prize that was renamed throughout
      Given someone changes every '커피' to '케이크' in "draw.html"
      When the player runs "dari replay draw.html"
      Then the command is refused, naming "만든 뒤에 바뀐 페이지"

    Scenario: A page that a browser saved again
      Given someone changes '<!doctype html>' to '<!DOCTYPE html><!-- saved from url -->' in "draw.html"
      When the player runs "dari replay draw.html"
      Then the command is refused, naming "브라우저나 메일 프로그램이 다시 저장한"

    Scenario: A page that was written before pages could be checked
      Given a file "old.html" with "<!doctype html>\n<html lang=\"ko\">\n<title>사다리 타기</title>"
      When the player runs "dari replay old.html"
      Then the command is refused, naming "예전 dari로 만들었거나"

  @D-17 @house
  Rule: dari odds computes how unfair a coin-flip ladder is
    dari odds는 동전 던지기로 만든 사다리에서 어디서 출발해 어디에 닿을지 그 확률을 정확히 계산한다.

    Scenario: Four players and five rows
      When the player runs "dari odds --players 4 --height 5 --lang en"
      Then the output is:
        """
        Odds on a coin-flip ladder (players: 4, height: 5)

                 1       2       3       4
           1  37.7##  33.1++  17.9--  11.3..
           2  33.1++  30.1++  20.5--  16.3--
           3  17.9--  20.5--  28.9++  32.6++
           4  11.3..  16.3--  32.6++  39.8##

        A row is a start and a column an arrival, in percent.
        Against the fair chance: ## 1.5 times, ++ more, == close, -- less, .. under half

        Fair chance: 25% (1/4)
        Best chance: 39.83% (from 4 to 4, 1.59 times the fair chance)
        Worst chance: 11.28% (from 1 to 4, 0.451 times the fair chance)
        """

    Scenario: The matrix as JSON
      When the player runs "dari odds --players 3 --height 1 --format json"
      Then the output has ""odds":[[0.5,0.5,0],[0.5,0.25,0.25],[0,0.25,0.75]]"

    Scenario Outline: The limits are the named ladder's: <options>
      When the player runs "dari odds <options>"
      Then the usage is refused, naming "<cause>"

      Examples:
        | options                    | cause      |
        | --players 101 --height 5   | 2 to 100   |
        | --players 4 --height 10001 | 1 to 10000 |
        | --players 4                | --height   |

    @process @unix
    Scenario: A table too wide for the window is left out, and the summary remains
      Given "dari odds --players 20 --height 5" is running in a terminal
      Then the screen shows "공평한 확률: 5% (1/20)"
      And the screen does not show "##"
