package kata;

/** What the scenario has set. A host cannot change its environment from game to game, so it sets properties. */
public final class Scene {
    private Scene() {
    }

    /** Returns the value of one of the contract's variables, or null if it is not set. */
    public static String get(String variable) {
        return System.getProperty(variable, System.getenv(variable));
    }
}
