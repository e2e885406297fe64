// Not sent at once: the LMS closes this page, and the administrator still has a step to read about.
document.getElementById("finish").addEventListener("click", () => {
  (opener ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
});
