// expect: 16918 accepted -
// Sets the bombs off at most twice, in a packaged class that is not called Main.
package boj.simulation;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Bomberman {
    static int rows, cols;

    static char[][] full() {
        char[][] map = new char[rows][cols];
        for (char[] row : map) Arrays.fill(row, 'O');
        return map;
    }

    static char[][] explode(char[][] map) {
        char[][] next = full();
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < cols; j++) {
                if (map[i][j] != 'O') continue;
                next[i][j] = '.';
                if (i > 0) next[i - 1][j] = '.';
                if (j > 0) next[i][j - 1] = '.';
                if (i < rows - 1) next[i + 1][j] = '.';
                if (j < cols - 1) next[i][j + 1] = '.';
            }
        }
        return next;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        rows = Integer.parseInt(st.nextToken());
        cols = Integer.parseInt(st.nextToken());
        int n = Integer.parseInt(st.nextToken());
        char[][] map = new char[rows][];
        for (int i = 0; i < rows; i++) map[i] = br.readLine().toCharArray();

        if (n % 2 == 0) map = full();
        else if (n % 4 == 3) map = explode(map);
        else if (n > 1) map = explode(explode(map));

        StringBuilder sb = new StringBuilder();
        for (char[] row : map) sb.append(row).append('\n');
        System.out.print(sb);
    }
}
