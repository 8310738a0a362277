Feature: A result that nobody can dispute
  The outcome follows from the seed and the names alone, by a formula that needs no dari.

  @D-06 @house
  Rule: Tickets are SHA-256 of the seed and the name, and the lowest take the first results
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
  Rule: Every draw tells its seed, how many names it read, and the first and the last
    추첨할 때마다 시드와 인원, 첫 이름과 끝 이름을 알려 주고, 시드를 주지 않으면 128비트로 새로 만든다.

    Scenario: A fresh seed repeats its draw
      Given the player has run "dari draw a b c d e f g h"
      When the player runs it again with the seed that it told, of 32 hexadecimal digits
      Then the two outputs are the same

    Scenario: No two fresh seeds are alike
      Given the player has run "dari draw a b"
      When the player runs "dari draw a b"
      Then the two outputs are different

    Scenario Outline: Beside <format>, they go to standard error
      When the player runs "dari draw 철수 영희 민수 --seed friday --format <format>"
      Then standard error has "참가자 3명 (처음: 철수, 마지막: 민수)"
      And standard error has "시드: friday"

      Examples:
        | format |
        | list   |
        | csv    |
        | json   |

  @D-10 @house
  Rule: --format json is the draw's record
    --format json은 추첨을 그대로 다시 해 보는 데 필요한 것을 모두 담은 기록이다.

    Scenario: The record of a coffee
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
  Rule: A replay draws again, and says where a record differs
    dari replay는 기록대로 다시 뽑아 같은 사다리를 보여 주고, 기록이 고쳐졌으면 어디가 다른지 알려 준다.

    Scenario Outline: The same draw again, as <format>
      Given the player has run "dari draw 철수 영희 민수 지은 --without 지은 --seed friday --output draw.json --format <format>"
      When the player runs "dari replay draw.json --format <format>"
      Then the two outputs are the same

      Examples:
        | format |
        | text   |
        | list   |
        | csv    |
        | json   |
        | html   |

    Scenario Outline: A record in which <what>
      Given the player has run "dari draw 철수 영희 --prize 커피 --seed friday --output draw.json"
      And someone changes '<from>' to '<to>' in "draw.json"
      When the player runs "dari replay draw.json"
      Then the command is refused, naming "<cause>"

      Examples:
        | what                   | from           | to             | cause                                   |
        | the winner was changed | "name": "영희" | "name": "철수" | 1번째 결과가 기록과 다릅니다. (기록: '철수' : '커피' |
        | the version is later   | "version": 1   | "version": 2   | 버전 2                                  |
        | the seed is gone       | "seed"         | "sead"         | "seed": missing                         |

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
    Scenario: A table too wide for the window gives way to the summary
      Given "dari odds --players 20 --height 5" is running in a terminal
      Then the screen shows "공평한 확률: 5% (1/20)"
      And the screen does not show "##"
