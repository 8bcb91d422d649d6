id: "26"
title: Drooling and off her food
specialty: Pediatrics
setting: telephone
tags: [gastrointestinal, child, misleading]
patient:
  name: Juniper Osei
  age: 2
  sex: female
  speaker: her father, Kwabena Osei
  notes: >-
    Her father is easygoing and apologizes for calling about something so small. He wants a dose of
    pain reliever. He saw her swallow nothing, and he brings up the kitchen scale only if asked
    about small objects or what she could have gotten hold of. He becomes very alarmed once he sees
    the point of the question.
doorway:
  scenario: Kwabena Osei telephones at 1 p.m. about his 2-year-old daughter, Juniper, who is drooling and off her food. He thinks it is teething or a sore throat.
  tasks:
    - Take a focused history by telephone.
    - Decide how soon she needs to be seen.
    - Give her father clear instructions.
    - List three diagnoses with supporting findings.
history:
  - id: complaint
    topic: Presenting complaint
    question: What is going on with Juniper?
    answer: She's dribbling like a faucet and won't eat. Molars, I guess, or a sore throat. I just wanted to check the Tylenol dose.
    also_asked: ["How can I help?", "What is the reason for your call?"]
  - id: onset
    topic: Onset
    question: When did the drooling start?
    answer: Around ten, so three hours ago. She ate a big breakfast at eight.
    also_asked: ["How long has she been like this?", "When was she last well?"]
  - id: speed
    topic: Speed of onset
    follows: onset
    question: Did it start suddenly?
    answer: Pretty much. She was singing, and ten minutes later she was cranky and wet down her front.
    also_asked: ["Did it come on all at once?", "Was the onset abrupt or gradual?"]
  - id: activity
    topic: Activity at onset
    follows: onset
    question: What was she doing when it began?
    answer: Playing on the kitchen floor. I'd stepped out to move the laundry.
    also_asked: ["Was she alone at any point?", "Was she supervised at the time?"]
  - id: choking
    topic: Choking
    question: Did she choke or gag at any point?
    answer: I did hear her gag and splutter from the next room. It stopped, and her mouth was empty when I looked.
    also_asked: ["Did she have a coughing fit?", "Was there a choking episode?"]
    critical: true
  - id: objects
    topic: Small objects
    question: Could she have swallowed a small object?
    answer: I didn't see her. She'd pulled out the kitchen scale, and the little cover was off the back. I put it up on the counter.
    also_asked: ["Could she have gotten hold of a coin or toy?", "Any chance of a foreign body?"]
    critical: true
  - id: battery
    topic: Missing batteries
    follows: objects
    question: Is a battery missing from anything?
    answer: Hang on, I'll look at the kitchen scale. The slot's empty. It takes one of those flat silver ones, and it isn't on the floor. Oh, no.
    also_asked: ["Can you check whether anything is missing from it?", "Does she have access to button batteries?"]
    critical: true
  - id: size
    topic: Size
    follows: battery
    question: How big is the missing piece?
    answer: About like a nickel. The scale's cover says CR2032. I put a new one in last week.
    also_asked: ["What type does it take?", "What is its diameter or code?"]
  - id: magnets
    topic: Magnets
    question: Could she have reached any magnets?
    answer: No, the only ones we have are big flat ones, high on the fridge.
    also_asked: ["Do you have magnetic toys?", "Any possible magnet ingestion?"]
  - id: chemicals
    topic: Poisons
    question: Could she have gotten into cleaners or pills?
    answer: No, that cupboard's latched, and it's still shut.
    also_asked: ["Any detergent pods within reach?", "Any caustic or toxic exposure?"]
  - id: swallowing
    topic: Swallowing
    question: Can she swallow liquids?
    answer: She takes a sip, cries, and lets it run back out. She's not even swallowing her spit.
    also_asked: ["Is she drinking?", "Is she tolerating fluids?"]
    critical: true
  - id: solids
    topic: Food
    question: Has she eaten anything since it started?
    answer: I tried banana at noon. It came straight back, not even mushed.
    also_asked: ["Will she take any food?", "When did she last have solids?"]
  - id: vomiting
    topic: Vomiting
    question: Has she vomited?
    answer: She's retched twice and brought up spit.
    also_asked: ["Has she thrown up?", "Any emesis?"]
  - id: blood
    topic: Bleeding
    follows: vomiting
    question: Have you seen any blood?
    answer: No, none in her spit and nothing black in her diaper.
    also_asked: ["Anything red in what comes up?", "Any hematemesis or melena?"]
    critical: true
  - id: breathing
    topic: Breathing
    question: Is she having trouble breathing?
    answer: I don't think so. Her ribs aren't pulling in, and her lips are their usual color.
    also_asked: ["Is she working hard to breathe or turning blue?", "Any respiratory distress?"]
    critical: true
  - id: noise
    topic: Breath sounds
    follows: breathing
    question: Is her breathing noisy?
    answer: A bit gurgly from the spit. No squeak, whistle or bark.
    also_asked: ["Any high-pitched sound?", "Any stridor or wheeze?"]
  - id: voice
    topic: Voice
    question: Does her voice sound different?
    answer: No, it's her regular cry.
    also_asked: ["Is she hoarse?", "Is her speech muffled?"]
  - id: pain
    topic: Pain
    question: Does she seem to be in pain?
    answer: She pats the bottom of her neck and says "owie."
    also_asked: ["Does she point to where it hurts?", "Can she localize any discomfort?"]
  - id: neck
    topic: Neck and posture
    question: Is she moving her neck normally?
    answer: Yes, she just turned to look at the dog. It's not swollen, and she's lying back on me.
    also_asked: ["Is she leaning forward or holding her head oddly?", "Any neck stiffness or swelling?"]
  - id: alertness
    topic: Alertness
    question: Is she alert?
    answer: Wide awake and clingy.
    also_asked: ["Is she floppy or sleepy?", "Any lethargy?"]
  - id: fever
    topic: Fever
    question: Does she have a fever?
    answer: It was 98.8 just before I called.
    also_asked: ["Does she feel hot?", "Have you taken her temperature?"]
    critical: true
  - id: mouth
    topic: Mouth
    question: Can you see anything wrong in her mouth?
    answer: No sores. Her gums don't look puffy, to be honest.
    also_asked: ["Are any teeth coming through?", "Any oral ulcers or burns?"]
  - id: rash
    topic: Rash
    question: Does she have a rash?
    answer: No, her skin's clear, hands and feet too.
    also_asked: ["Any spots or hives?", "Any skin lesions?"]
  - id: contacts
    topic: Sick contacts
    question: Has she been around anyone sick?
    answer: There was a strep notice at day care last week. She hasn't had so much as a sniffle.
    also_asked: ["Is anything going around?", "Any infectious contacts?"]
  - id: diapers
    topic: Urine
    question: Is she wetting her diapers?
    answer: I changed a wet one at eleven.
    also_asked: ["When did she last pee?", "How is her urine output?"]
  - id: past-illness
    topic: Birth and health
    question: Has she been healthy since birth?
    answer: Full term and never in the hospital. She's always eaten anything.
    also_asked: ["Any illnesses or operations?", "What is her birth and medical history?"]
  - id: growth
    topic: Growth
    question: Is she growing and developing normally?
    answer: Twenty-seven pounds at her checkup, and she can open anything.
    also_asked: ["How much does she weigh?", "Is she meeting her milestones?"]
  - id: vaccines
    topic: Vaccines
    question: Has she had her vaccines?
    answer: Every one, on time.
    also_asked: ["Are her shots current?", "Is she immunized against Hib?"]
  - id: medicines
    topic: Medicines
    question: Have you given her any medicine?
    answer: Not yet, and she doesn't take anything.
    also_asked: ["Has she had anything for the pain?", "Is she on any medications?"]
  - id: allergies
    topic: Allergies
    question: Does she have allergies?
    answer: None, food or otherwise.
    also_asked: ["Has she ever reacted to anything?", "Any known drug allergies?"]
  - id: transport
    topic: Getting to hospital
    question: How quickly could you get her to a hospital?
    answer: The children's hospital is twenty minutes away, but my wife has the car.
    also_asked: ["Do you have a ride?", "How far is the nearest emergency department?"]
challenge:
  question: My wife has the car until six. Can't I give her some Tylenol and see how she is after her nap?
  sample_answer: >-
    I know it's hard without the car, but this cannot wait. A child who suddenly can't swallow needs the
    hospital now, and a stuck battery can burn deeply within two hours. Please skip the Tylenol and let
    the ambulance come to you.
closure:
  sample: >-
    Mr. Osei, I know this is scary, and I'm very glad you called. I think Juniper has swallowed a
    battery and it is stuck in her food pipe, where it can burn. This is an emergency. Call 911 now and
    say "button battery." Keep her upright, don't make her vomit, and give her nothing to eat or drink.
    You may have heard of giving honey, but she can't swallow, so don't. Bring the scale with you. I'll
    phone the children's hospital, so they're ready to take an X-ray and remove it while she's asleep.
    Can you tell me what you'll do first, and is there anything you need to ask?
  items:
    - id: impression
      kind: impression
      text: Explains that a battery may be stuck in her esophagus.
      cues: [swallowed a battery, button battery, battery is stuck, swallowed the battery]
    - id: plan-emergency
      kind: plan
      text: Sends her to an emergency department immediately.
      cues: [call 911, ambulance, emergency room, emergency department]
    - id: plan-fasting
      kind: plan
      text: Says to give nothing by mouth, since she cannot swallow.
      cues: [nothing to eat, nothing by mouth, no food, don't feed]
    - id: plan-removal
      kind: plan
      text: Explains that she needs an X-ray and urgent removal.
      cues: [X-ray, remove it, endoscopy, take it out]
    - id: challenge
      kind: challenge
      text: Says that it is not safe to wait at home, and that he should not wait for the car.
      cues: [cannot wait, can't wait, don't wait, not safe to wait]
diagnoses:
  - name: Button battery in the esophagus
    synonyms: [button battery ingestion, esophageal button battery, swallowed battery, button battery impaction, battery ingestion, esophageal foreign body, foreign body ingestion, swallowed foreign body]
    history:
      - {text: Coin battery missing from the kitchen scale, items: [battery]}
      - {text: Gagging while unsupervised, items: [choking]}
      - {text: Sudden drooling, items: [speed, onset]}
      - {text: Cannot swallow liquids, items: [swallowing]}
  - name: Airway foreign body
    synonyms: [foreign body aspiration, inhaled foreign body]
    history:
      - {text: Episode of gagging and spluttering, items: [choking]}
      - {text: Access to small parts, items: [objects, battery]}
  - name: Acute pharyngitis
    synonyms: [pharyngitis, strep throat, tonsillitis]
    history:
      - {text: Pain on swallowing, items: [swallowing, pain]}
      - {text: Strep at day care, items: [contacts]}
other_diagnoses:
  - {name: Caustic ingestion, synonyms: [corrosive ingestion]}
  - {name: Epiglottitis, synonyms: [supraglottitis]}
  - {name: Retropharyngeal abscess, synonyms: [deep neck infection]}
  - {name: Herpangina, synonyms: [coxsackievirus infection]}
tests:
  - {id: xray, name: "Frontal X-ray of the neck, chest and abdomen", also_called: [chest X-ray, foreign body series], result: "A single 21 mm metal disc with a double rim lies at the thoracic inlet. No mediastinal air. The lungs are evenly inflated."}
  - {id: lateral, name: Lateral X-ray of the neck, also_called: [lateral neck film], result: "The disc lies behind the trachea and has a stepped edge, with its narrow side forward. Normal epiglottis."}
  - {id: endoscopy, name: Esophagoscopy, also_called: [endoscopy, EGD], result: "A 20 mm lithium cell is removed from the upper esophagus. Deep burn of the front wall, without perforation."}
  - {id: bronchoscopy, name: Bronchoscopy, also_called: [airway endoscopy], result: "Both vocal cords move. The back wall of the trachea is intact."}
  - {id: cbc, name: Complete blood count, also_called: [CBC], result: "Hemoglobin 11.9 g/dL, white cells 10,400/µL, platelets 330,000/µL."}
