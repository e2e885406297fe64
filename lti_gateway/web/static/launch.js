import { recall } from "./login_secret.js";

const form = document.getElementById("launch");
form.elements.secret.value = await recall(form.dataset);
form.submit();
