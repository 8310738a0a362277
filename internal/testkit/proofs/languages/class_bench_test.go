//go:build slow && unix

package languages_test

import (
	"cmp"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"dari/internal/testkit/katatest"
)

const javaBaseball = `package baseball;
import camp.nextstep.edu.missionutils.*;
import java.util.*;
public class Application {
	public static void main(String[] args) {
		System.out.println("숫자 야구 게임을 시작합니다.");
		String again;
		do {
			Set<Integer> digits = new LinkedHashSet<>();
			while (digits.size() < 3) digits.add(Randoms.pickNumberInRange(1, 9));
			while (!guess(new ArrayList<>(digits))) {}
			System.out.println("3개의 숫자를 모두 맞히셨습니다! 게임 종료\n게임을 새로 시작하려면 1, 종료하려면 2를 입력하세요.");
			again = Console.readLine();
		} while (again.equals("1"));
	}

	static boolean guess(List<Integer> secret) {
		System.out.print("숫자를 입력해주세요 : ");
		String guess = Console.readLine();
		if (!guess.matches("[1-9]{3}")) throw new IllegalArgumentException("[ERROR]");
		int strikes = 0, balls = 0;
		for (int i = 0; i < 3; i++) {
			int at = secret.indexOf(guess.charAt(i) - '0');
			if (at == i) strikes++; else if (at >= 0) balls++;
		}
		String hint = (balls > 0 ? balls + "볼 " : "") + (strikes > 0 ? strikes + "스트라이크" : "");
		System.out.println(hint.isEmpty() ? "낫싱" : hint);
		return strikes == 3;
	}
}`

// BenchmarkAClassAgainstAProcessForEachGame judges thirty copies of a solution of baseball, or else the folders in
// KATA_CLASS by the kata in KATA_NAME. The two grids must be the same.
func BenchmarkAClassAgainstAProcessForEachGame(b *testing.B) {
	class, kata := os.Getenv("KATA_CLASS"), cmp.Or(os.Getenv("KATA_NAME"), "baseball")
	if class == "" {
		files := map[string]string{}
		for i := range 30 {
			files[fmt.Sprint(i, "/src/main/java/baseball/Application.java")] = javaBaseball
		}
		class = folder(b, files)
	}
	timed := func(system katatest.System) (grid string, seconds float64) {
		began := time.Now()
		grid, _, _ = system.RunAsTyped(system.Anywhere([]string{"check", kata, "--class", class, "--format", "csv"})...)
		return grid, time.Since(began).Seconds()
	}
	var shared, alone float64
	for b.Loop() {
		grid, took := timed(katatest.System{})
		want, other := timed(katatest.System{SharesNoProcess: true})
		require.Contains(b, grid, ",pass,")
		require.Equal(b, want, grid)
		shared, alone = shared+took, alone+other
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(shared/float64(b.N), "s")
	b.ReportMetric(alone/float64(b.N), "s-against")
	b.ReportMetric(shared/alone, "times")
}
