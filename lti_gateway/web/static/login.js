import { keep } from "./login_secret.js";

const login = document.getElementById("login").dataset;
const cookieKept = () => fetch(login.probe).then((response) => response.json()).then(({ kept }) => kept, () => false);

// Decided before going on, since Moodle will not authorise the same launch twice.
if (await keep(login) || await cookieKept()) location.replace(login.next);
else document.getElementById("new-window").hidden = false;
